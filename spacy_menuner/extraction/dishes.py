"""The form in which dishes leave the package."""

from typing import TYPE_CHECKING, TypedDict

if TYPE_CHECKING:
    from spacy.tokens import Doc

# What a cell of a spreadsheet holds.
MAX_REVIEW_LENGTH = 32_767
# The field that JSON Lines output adds to each review.
DISHES = "dishes"
# The columns that a table of mentions adds: the review's number, then a Dish's fields in order.
REVIEW_NUMBER = "review_number"
MENTION_COLUMNS = {
    "dish": "text",
    "dish_start": "start",
    "dish_end": "end",
    "dish_label": "label",
    "dish_score": "score",
}


class Dish(TypedDict):
    text: str
    start: int
    end: int
    label: str
    score: float


def dishes_in(doc: "Doc", min_score: float = 0.0) -> list[Dish]:
    """menu_ner's entities, and not those of other components."""
    return [
        Dish(text=e.text, start=e.start_char, end=e.end_char, label=e.label_, score=round(score, 4))
        for e in doc.ents
        if (score := getattr(e._, "menu_score", None)) is not None and score >= min_score
    ]


def readable(text: str) -> str:
    """JSON may hold half an emoji, which spaCy refuses. A `?` takes its place and its offset."""
    return text.encode("utf-8", "replace").decode()
