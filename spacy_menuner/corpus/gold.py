"""The layers of a gold Doc beyond its entities: polarity, opinion words and links.

Each may be unknown, for each target, and so may the entities, as spaCy's missing tags. They are
kept where a plain DocBin keeps them: in `doc.spans`, and in the entities' `kb_id`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, cast

from spacy.tokens import Doc, Span

Polarity = Literal["positive", "negative", "neutral"]
# The start and end of a stretch of the Doc's text, in characters.
Extent = tuple[int, int]

# Targets, each labelled with its polarity.
_POLARITY = "gold_polarity"
# Each target whose opinion words are known, followed by them.
_OPINIONS = "gold_opinions"
_TARGET, _OPINION = "target", "opinion"
# As in spaCy's linker, where an empty id is unknown.
NO_ENTRY = "NIL"


@dataclass(frozen=True)
class Target:
    """Words that a guest may have an opinion of. None is unknown."""

    start: int
    end: int
    polarity: Polarity | None = None
    # Empty if it is known to have none.
    opinions: tuple[Extent, ...] | None = None
    # A catalogue's id, or NO_ENTRY. Only an entity can have one.
    link: str | None = None


def get_targets(doc: Doc) -> list[Target]:
    """Every entity, and any other span with a known layer, in the order of the text."""
    links = {_extent(entity): entity.kb_id_ or None for entity in doc.ents}
    polarity = {_extent(span): cast(Polarity, span.label_) for span in doc.spans.get(_POLARITY, ())}
    opinions: dict[Extent, tuple[Extent, ...]] = {}
    for span in doc.spans.get(_OPINIONS, ()):
        if span.label_ == _TARGET:
            opinions[target := _extent(span)] = ()
        else:
            opinions[target] += (_extent(span),)
    return [
        Target(*extent, polarity.get(extent), opinions.get(extent), links.get(extent))
        for extent in sorted({*links, *polarity, *opinions})
    ]


def has_polarity(doc: Doc) -> bool:
    return any(target.polarity for target in get_targets(doc))


def set_targets(doc: Doc, targets: Iterable[Target]) -> None:
    """Replace these layers. Set the entities first. An extent is widened to whole tokens."""
    polarity, opinions, links = [], [], {}
    for target in targets:
        extent = target.start, target.end
        if target.polarity:
            polarity.append(_span(doc, extent, target.polarity))
        if target.opinions is not None:
            opinions.append(_span(doc, extent, _TARGET))
            opinions += [_span(doc, words, _OPINION) for words in target.opinions]
        if target.link:
            links[extent] = target.link
    if strays := links.keys() - map(_extent, doc.ents):
        raise ValueError(f"only an entity can have a link, and there is none at {min(strays)}")
    for entity in doc.ents:
        for token in entity:
            token.ent_kb_id_ = links.get(_extent(entity), "")
    for key, spans in {_POLARITY: polarity, _OPINIONS: opinions}.items():
        doc.spans.pop(key, None)
        if spans:
            doc.spans[key] = spans


def cut(span: Span) -> Doc:
    """A sentence as a Doc with all its layers, which `Span.as_doc` would lose.

    What the cut runs through becomes unknown: an entity, or a target's opinion words.
    """
    doc, shift = span.as_doc(), span.start_char
    whole = {token.i - span.start for entity in span.ents for token in entity}
    broken = [doc[t.i : t.i + 1] for t in doc if t.ent_type and t.i not in whole]
    doc.set_ents([], missing=broken, default="unmodified")

    def is_inside(extent: Extent) -> bool:
        return span.start_char <= extent[0] and extent[1] <= span.end_char

    targets = []
    for target in get_targets(span.doc):
        if is_inside((target.start, target.end)):
            opinions = None
            if target.opinions is not None and all(map(is_inside, target.opinions)):
                opinions = tuple((start - shift, end - shift) for start, end in target.opinions)
            start, end = target.start - shift, target.end - shift
            targets.append(replace(target, start=start, end=end, opinions=opinions))
    set_targets(doc, targets)
    return doc


def _extent(span: Span) -> Extent:
    return span.start_char, span.end_char


def _span(doc: Doc, extent: Extent, label: str) -> Span:
    span = doc.char_span(*extent, label, alignment_mode="expand")
    if not span:
        raise ValueError(f"no word at {extent}, in a text of {len(doc.text)} characters")
    return span
