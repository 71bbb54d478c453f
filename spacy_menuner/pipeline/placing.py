"""Putting dishes into a Doc that may have entities already."""

from collections.abc import Collection, Sequence
from typing import Any

from spacy.pipeline import EntityRecognizer, EntityRuler, SpanRuler
from spacy.tokens import Doc, Span

from .extensions import set_score
from .hosts import components_before


def place_entities(
    doc: Doc, dishes: Sequence[Span], scores: Sequence[float], component: Any
) -> None:
    kept = {(entity.start, entity.end): entity for entity in _place(doc, dishes, component)}
    for dish, score in zip(dishes, scores, strict=True):
        # Spans at one place share their attributes, and those of an earlier entity are its own.
        other = kept.get((dish.start, dish.end))
        if other is None or (other.label != dish.label and other._.menu_score is None):
            set_score(dish, score)


def _place(doc: Doc, dishes: Sequence[Span], component: Any) -> list[Span]:
    """A dish replaces a statistical `ner`'s guesses. It yields, whole, to other entities.

    Returns those.
    """
    if not doc.has_annotation("ENT_IOB"):
        doc.set_ents(list(dishes), default="outside")
        return []
    wanted = {token.i for dish in dishes for token in dish}
    rivals = [entity for entity in doc.ents if _touches(entity, wanted)]
    guesses = _guesses(rivals, components_before(component, doc.vocab)) if rivals else []
    # Blocked tokens count as taken too.
    taken = {token.i for token in doc if token.ent_iob_ in ("B", "I")} - _tokens(guesses)
    placed = [dish for dish in dishes if not _touches(dish, taken)]
    covered = _tokens(placed)
    freed = _tokens([guess for guess in guesses if _touches(guess, covered)])
    freed.update(token.i for token in doc if not token.ent_iob)
    doc.set_ents(placed, outside=[doc[i : i + 1] for i in freed - covered], default="unmodified")
    return [rival for rival in rivals if not _touches(rival, covered)]


def _guesses(entities: Sequence[Span], earlier: Sequence[Any]) -> list[Span]:
    """A Doc does not say who set an entity, so this asks the components that could have."""
    labels = {
        label for other in earlier if isinstance(other, EntityRecognizer) for label in other.labels
    }
    possible = [entity for entity in entities if entity.label_ in labels]
    if not possible:
        return []
    ruled = {
        (span.start, span.end, span.label_)
        for other in earlier
        for span in _ruled_by(other, possible[0].doc)
    }
    return [span for span in possible if (span.start, span.end, span.label_) not in ruled]


def _ruled_by(component: Any, doc: Doc) -> list[Span]:
    if isinstance(component, SpanRuler) and component.annotate_ents:
        return component.match(doc)
    if isinstance(component, EntityRuler):
        # Its keys are labels, with any pattern's id after a separator.
        return [
            Span(doc, start, end, doc.vocab.strings[key].partition(component.ent_id_sep)[0])
            for key, start, end in component.match(doc)
        ]
    return []


def _tokens(spans: Sequence[Span]) -> set[int]:
    return {i for span in spans for i in range(span.start, span.end)}


def _touches(span: Span, tokens: Collection[int]) -> bool:
    return any(i in tokens for i in range(span.start, span.end))
