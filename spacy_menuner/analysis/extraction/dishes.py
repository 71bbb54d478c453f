"""The form in which dishes leave the package. Every output is built from `FIELDS`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from ...pipeline.dishes import dish_entities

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

    def cell(self, dish: Dish) -> Any:
        """The value as a table holds it."""
        value = dish[self.key]
        if self.kind is list:
            return SEPARATOR.join(words["text"] for words in value) or None
        return value


def extension(name: str) -> Callable[["Span"], Any]:
    """Reads `span._.name`, which a pipeline without its component may lack. `span._` is slow."""

    def read(entity: "Span") -> Any:
        default, _, getter, _ = entity.get_extension(name) or (None,) * 4
        if getter:
            return getter(entity)
        stored: dict[Any, Any] = entity.doc.user_data
        return stored.get(("._.", name, entity.start_char, entity.end_char), default)

    return read


# Users' programs rely on these names and their order, so a new field goes last.
FIELDS = (
    Field("text", "dish", str, lambda entity: entity.text),
    Field("start", "dish_start", int, lambda entity: entity.start_char),
    Field("end", "dish_end", int, lambda entity: entity.end_char),
    Field("label", "dish_label", str, lambda entity: entity.label_),
    Field("score", "dish_score", float, extension("menu_score")),
    Field("sentiment", "dish_sentiment", str, extension("menu_sentiment")),
    Field("sentiment_score", "dish_sentiment_score", float, extension("menu_sentiment_score")),
    Field("opinions", "dish_opinions", list, extension("menu_opinions")),
    Field("id", "dish_id", str, lambda entity: entity.kb_id_ or None),
    Field("name", "dish_name", str, extension("menu_name")),
    Field("kind", "dish_kind", str, extension("menu_kind")),
    Field("menu_item", "dish_menu_item", str, extension("menu_item")),
)
SCORES = [field.key for field in FIELDS if field.kind is float]
LISTS = [field.key for field in FIELDS if field.kind is list]


def dishes_in(doc: "Doc", min_score: float = 0.0) -> list[Dish]:
    found = ({key: read(entity) for key, _, _, read in FIELDS} for entity in dish_entities(doc))
    dishes = [dish for dish in found if is_certain_enough(dish["score"], min_score)]
    for dish in dishes:
        for key in SCORES:
            dish[key] = dish[key] and round(dish[key], 4)
        for key in LISTS:
            spans = dish[key] or ()
            dish[key] = [{"text": s.text, "start": s.start_char, "end": s.end_char} for s in spans]
    return dishes


def is_certain_enough(score: float | None, min_score: float) -> bool:
    """A dish with no score was set by a rule or a person, and stays."""
    return score is None or score >= min_score


def readable(text: str) -> str:
    """JSON may hold half an emoji, which spaCy refuses. A `?` takes its place and its offset."""
    return text.encode("utf-8", "replace").decode()
