"""What one review says of one dish, and how well its words would serve as a quote."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from sys import intern
from typing import NamedTuple

from ..extraction.dishes import Dish
from .attachment import is_about
from .passages import Passage, Span, passage
from .points import Point, points_of
from .sides import Side, side_of

# A mention that the model is less sure of counts for its side, but makes no point.
_MIN_SCORE = 0.7


class Mention(NamedTuple):
    dish: str  # the name to count it under
    item: str | None  # of the restaurant's menu
    is_off_menu: bool
    side: Side
    points: tuple[Point, ...]
    clarity: int  # from 0 to 100; the clearest mention is quoted
    # Millions are held at once, and as tuples of numbers these would be five times as large.
    packed_places: bytes

    @property
    def places(self) -> list[int]:
        """The fields of its passage, then the start and end of its name and of each opinion."""
        return array("I", self.packed_places).tolist()

    @property
    def passage(self) -> Passage:
        start, end, is_cut_before, is_cut_after = self.places[:4]
        return Passage(start, end, bool(is_cut_before), bool(is_cut_after))

    @property
    def span(self) -> Span:
        start, end = self.places[4:6]
        return start, end


def read_mention(text: str, dish: Dish, others: Sequence[Dish], is_off_menu: bool) -> Mention:
    """`others` are all the dishes of the review."""
    span, side = (dish["start"], dish["end"]), side_of(text, dish)
    opinions = tuple((opinion["start"], opinion["end"]) for opinion in dish["opinions"])
    quoted = passage(text, span, opinions)
    score = dish["sentiment_score"] or 1.0
    rest = [(other["start"], other["end"]) for other in others if other["name"] != dish["name"]]
    is_sure = side and score >= _MIN_SCORE
    own = [opinion for opinion in opinions if is_sure and is_about(text, span, opinion, rest)]
    said = [points_of(text[start:end], side) for start, end in own]
    points = tuple(dict.fromkeys(point for found in said for point in found or ()))
    beside = [o for o in others if quoted.start <= o["start"] < quoted.end and o is not dish]
    merits = (
        (15, bool(own)),
        (10, any(point.is_listed for point in points)),
        (10, any(point.is_listed and not point.is_general for point in points)),
        (10, None not in said and all(other["sentiment"] == dish["sentiment"] for other in beside)),
        (5, all(other["name"] == dish["name"] for other in beside)),
        (5, 30 <= quoted.end - quoted.start <= 140),
        (5, not quoted.is_cut_before and not quoted.is_cut_after),
    )
    confidence = max(0.0, 2 * score - 1)
    clarity = round(40 * confidence) + sum(worth for worth, holds in merits if holds)
    name, item = intern(dish["name"]), dish["menu_item"] and intern(dish["menu_item"])
    places = array("I", chain(quoted, span, *opinions)).tobytes()
    return Mention(name, item, is_off_menu, side, _shared(points), clarity, places)


@lru_cache(10_000)
def _shared(points: tuple[Point, ...]) -> tuple[Point, ...]:
    """One object for all the mentions that make these points."""
    return points
