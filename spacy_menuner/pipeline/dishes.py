"""Which entities are dishes."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

DISH_LABEL = "MENU"


def score_of(entity: "Span") -> float | None:
    """None unless menu_ner found the entity, with this label."""
    return getattr(entity._, "menu_score", None)


def dish_entities(doc: "Doc") -> list["Span"]:
    """Every MENU entity, whoever set it, and those of the other labels that menu_ner was taught."""
    return [e for e in doc.ents if e.label_ == DISH_LABEL or score_of(e) is not None]
