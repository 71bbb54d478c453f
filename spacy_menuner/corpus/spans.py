"""From a text and its spans, which may be empty or overlap, to a Doc with flat entities."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from spacy.tokens import Doc

from ..files import File
from .conversion import Conversion
from .parts import Part, to_doc


class RawSpan(NamedTuple):
    start: int
    end: int
    label: str  # may be ""
    line: int


def build_doc(text: str, spans: Iterable[RawSpan], path: File, conversion: Conversion) -> Doc:
    """Of spans that overlap, the longest is kept. What a loser alone covers is unknown, not O."""
    tokens = conversion.nlp.tokenizer(text)
    edges = {edge for token in tokens for edge in (token.idx, token.idx + len(token))}
    unknown = RawSpan(0, 0, "", 0)
    owners: list[RawSpan | None] = [None] * len(text)
    trimmed = [_trim(span, text) for span in spans]
    for span in sorted(trimmed, key=lambda span: (span.start - span.end, span.start)):
        start, end, label, line = span
        span = span._replace(label=label.strip().upper() or conversion.default_label)
        rivals = {owner[:3] for owner in owners[start:end] if owner and owner is not unknown}
        if start == end:
            conversion.note("a span with no text was dropped", path, line)
        elif span[:3] in rivals:
            conversion.note("a repeated span was counted once", path, line)
        elif rivals:
            conversion.note("a span that overlaps a longer or earlier one was dropped", path, line)
            owners[start:end] = [owner or unknown for owner in owners[start:end]]
        else:
            owners[start:end] = [span] * (end - start)
            if not label.strip():
                conversion.note(f"a span with no label was given {span.label}", path, line)
            if not {start, end} <= edges:
                conversion.note("a token was cut where a span starts or ends", path, line)
    parts = []
    for owner, run in groupby(zip(text, owners, strict=True), key=lambda pair: pair[1]):
        stretch = "".join(character for character, _ in run)
        parts.append(Part(stretch, (owner.label or None) if owner else ""))
    return to_doc(conversion.nlp, parts)


def _trim(span: RawSpan, text: str) -> RawSpan:
    name = text[span.start : span.end]
    start = span.end - len(name.lstrip())
    return span._replace(start=start, end=start + len(name.strip()))
