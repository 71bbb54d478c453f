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


def marks_every_dish(doc: "Doc") -> bool:
    """Whether a gold Doc says of each word if it is part of a dish, and has no other entity."""
    is_complete = doc.has_annotation("ENT_IOB", require_complete=True)
    return is_complete and all(entity.label_ == DISH_LABEL for entity in doc.ents)
