"""Writing Docs for correction. Each becomes one of the format's sentences."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import cast

from spacy.tokens import Doc, Span

from ..gold import Extent, get_targets
from .text import escape_label, escape_text, utf16_offsets

# The built-in layer, so that names alone import into a new project with nothing to set up.
_ENTITY = "de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity"
# A relation stays within one layer, so an opinion points to its dishes by a slot.
_SENTIMENT_HEADER = (
    "#T_SP=webanno.custom.Sentiment|polarity",
    "#T_SP=webanno.custom.Opinion|value"
    f"|ROLE_webanno.custom.Opinion:target_webanno.custom.OpinionTargetLink|{_ENTITY}",
)
_LABEL, _POLARITY, _OPINION, _ROLES, _TARGETS = _COLUMNS = range(5)


def webanno_lines(docs: Sequence[Doc]) -> Iterator[str]:
    """With the entities' gold polarity and opinion words, if any has them.

    No Doc may be empty, or start with whitespace.
    """
    has_sentiment = any(t.polarity or t.opinions for doc in docs for t in get_targets(doc))
    yield from ("#FORMAT=WebAnno TSV 3.3", f"#T_SP={_ENTITY}|value")
    yield from _SENTIMENT_HEADER if has_sentiment else ()
    yield ""
    start, span_ids = 0, count(1)
    for number, doc in enumerate(docs, start=1):
        yield ""
        yield from (f"#Text={escape_text(line)}" for line in doc.text.split("\n"))
        words = (token for token in doc if not token.is_space)
        addresses = {word.i: f"{number}-{place}" for place, word in enumerate(words, start=1)}
        rows = _rows(doc, addresses, span_ids)
        offsets = [start + offset for offset in utf16_offsets(doc.text)]
        for i, address in addresses.items():
            word = doc[i]
            extent = f"{offsets[word.idx]}-{offsets[word.idx + len(word)]}"
            cells = ["|".join(values) or "_" for values in rows[i]]
            yield "\t".join(
                [address, extent, word.text, *cells[: None if has_sentiment else 1], ""]
            )
        start = offsets[-1] + 1


def _rows(doc: Doc, addresses: dict[int, str], span_ids: Iterator[int]) -> list[list[list[str]]]:
    """The values in each token's cells. Only opinions may overlap, so each of them has an id."""
    rows: list[list[list[str]]] = [[[] for _ in _COLUMNS] for _ in doc]

    def mark(span: Span, column: int, value: str) -> None:
        for token in span:
            rows[token.i][column].append(value)

    def tag(span: Span) -> str:
        return f"[{next(span_ids)}]" if len(span) > 1 else ""

    targets = {(target.start, target.end): target for target in get_targets(doc)}
    dishes_of: dict[Extent, list[str]] = {}
    for entity in doc.ents:
        target, entity_tag = targets[entity.start_char, entity.end_char], tag(entity)
        mark(entity, _LABEL, escape_label(entity.label_) + entity_tag)
        if target.polarity:
            mark(entity, _POLARITY, target.polarity + tag(entity))
        first = next((addresses[token.i] for token in entity if token.i in addresses), None)
        for extent in (target.opinions or ()) if first else ():
            dishes_of.setdefault(extent, []).append(f"{first}{entity_tag}")
    for extent, dishes in sorted(dishes_of.items()):
        words, unnamed = cast(Span, doc.char_span(*extent)), f"*[{next(span_ids)}]"
        mark(words, _OPINION, unnamed)
        mark(words, _ROLES, ";".join([unnamed] * len(dishes)))
        mark(words, _TARGETS, ";".join(dishes))
    return rows
