"""From a text and its spans, which may be empty or overlap, to a Doc with flat entities."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from spacy.tokens import Doc

from .conversion import Conversion
from .files import File
from .gold import Extent, Target, set_targets
from .parts import Part, to_doc
from .polarity import is_polarity, settle


class RawSpan(NamedTuple):
    start: int
    end: int
    label: str  # may be ""
    line: int
    # As the file spells them.
    polarities: tuple[str, ...] = ()
    opinions: tuple[Extent, ...] | None = None
    link: str | None = None


def build_doc(
    text: str,
    spans: Iterable[RawSpan],
    path: File,
    conversion: Conversion,
    *,
    doubtful: Iterable[RawSpan] = (),
) -> Doc:
    """Of spans that overlap, the longest is kept. What a loser alone covers is unknown, not O.

    So is a doubtful span that touches no entity.
    """
    tokens = conversion.nlp.tokenizer(text)
    edges = {edge for token in tokens for edge in (token.idx, token.idx + len(token))}
    unknown = RawSpan(0, 0, "", 0)
    owners: list[RawSpan | None] = [None] * len(text)
    copies: dict[tuple, list[RawSpan]] = defaultdict(list)
    trimmed = [_trim(span, text) for span in spans]
    for span in sorted(trimmed, key=lambda span: (span.start - span.end, span.start)):
        start, end, label, line = span[:4]
        span = span._replace(label=label.strip().upper() or conversion.default_label)
        rivals = {owner[:3] for owner in owners[start:end] if owner and owner is not unknown}
        if not all(map(is_polarity, span.polarities)):
            conversion.note("a polarity that is not understood was made unknown", path, line)
        if start == end:
            conversion.note("a span with no text was dropped", path, line)
        elif span[:3] in rivals:
            conversion.note("a repeated span was counted once", path, line)
            copies[span[:3]].append(span)
        elif rivals:
            conversion.note("a span that overlaps a longer or earlier one was dropped", path, line)
            owners[start:end] = [owner or unknown for owner in owners[start:end]]
        else:
            owners[start:end] = [span] * (end - start)
            copies[span[:3]].append(span)
            if not label.strip():
                conversion.note(f"a span with no label was given {span.label}", path, line)
            if not {start, end} <= edges:
                conversion.note("a token was cut where a span starts or ends", path, line)
    for span in doubtful:
        if not any(owners[span.start : span.end]):
            conversion.note("a span of another layer was made unknown", path, span.line)
            owners[span.start : span.end] = [unknown] * (span.end - span.start)
    parts = []
    for owner, run in groupby(zip(text, owners, strict=True), key=lambda pair: pair[1]):
        stretch = "".join(character for character, _ in run)
        parts.append(Part(stretch, (owner.label or None) if owner else ""))
    doc = to_doc(conversion.nlp, parts)
    set_targets(doc, [_target(same) for same in copies.values()])
    return doc


def _target(copies: list[RawSpan]) -> Target:
    """Copies of a span pool their opinion words. What they disagree on is unknown."""
    known = [span.opinions for span in copies if span.opinions is not None]
    links = {span.link for span in copies if span.link}
    return Target(
        copies[0].start,
        copies[0].end,
        polarity=settle(word for span in copies for word in span.polarities),
        opinions=tuple(sorted({words for some in known for words in some})) if known else None,
        link=links.pop() if len(links) == 1 else None,
    )


def _trim(span: RawSpan, text: str) -> RawSpan:
    name = text[span.start : span.end]
    start = span.end - len(name.lstrip())
    return span._replace(start=start, end=start + len(name.strip()))
