"""The form in which dishes leave the package. Every output is built from `FIELDS`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from ...pipeline.dishes import dish_entities, score_of

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

# What a cell of a spreadsheet holds.
MAX_REVIEW_LENGTH = 32_767
# The field that JSON Lines output adds to each review.
DISHES = "dishes"
# The field that says why, in the line of a review that was not tagged.
NOT_TAGGED = "not_tagged"
# The column that a table of mentions adds before those of FIELDS.
REVIEW_NUMBER = "review_number"
# Between the items of a list, in a cell.
SEPARATOR = "; "

# Each field's value, by its key.
Dish = dict[str, Any]


class Field(NamedTuple):
    key: str  # in JSON Lines and Spark
    column: str  # in tables
    # Any value but a list may also be None. A list holds words of the review: text, start and end.
    kind: type
    read: Callable[["Span"], Any]

    def value(self, entity: "Span") -> Any:
        value = self.read(entity)
        if self.kind is list:
            return [{"text": s.text, "start": s.start_char, "end": s.end_char} for s in value or ()]
        return round(value, 4) if self.kind is float and value is not None else value

    def cell(self, dish: Dish) -> Any:
        """The value as a table holds it."""
        value = dish[self.key]
        if self.kind is list:
            return SEPARATOR.join(words["text"] for words in value) or None
        return value


def extension(name: str) -> Callable[["Span"], Any]:
    """Reads `span._.name`, which a pipeline without its component may lack."""
    return lambda entity: getattr(entity._, name, None)


# Users' programs rely on these names and their order, so a new field goes last.
FIELDS = (
    Field("text", "dish", str, lambda entity: entity.text),
    Field("start", "dish_start", int, lambda entity: entity.start_char),
    Field("end", "dish_end", int, lambda entity: entity.end_char),
    Field("label", "dish_label", str, lambda entity: entity.label_),
    Field("score", "dish_score", float, score_of),
    Field("sentiment", "dish_sentiment", str, extension("menu_sentiment")),
    Field("sentiment_score", "dish_sentiment_score", float, extension("menu_sentiment_score")),
    Field("opinions", "dish_opinions", list, extension("menu_opinions")),
    Field("id", "dish_id", str, lambda entity: entity.kb_id_ or None),
    Field("name", "dish_name", str, extension("menu_name")),
    Field("kind", "dish_kind", str, extension("menu_kind")),
    Field("menu_item", "dish_menu_item", str, extension("menu_item")),
)


def dishes_in(doc: "Doc", min_score: float = 0.0) -> list[Dish]:
    return [
        {field.key: field.value(entity) for field in FIELDS}
        for entity in dish_entities(doc)
        if is_certain_enough(score_of(entity), min_score)
    ]


def is_certain_enough(score: float | None, min_score: float) -> bool:
    """A dish with no score was set by a rule or a person, and stays."""
    return score is None or score >= min_score


def readable(text: str) -> str:
    """JSON may hold half an emoji, which spaCy refuses. A `?` takes its place and its offset."""
    return text.encode("utf-8", "replace").decode()
