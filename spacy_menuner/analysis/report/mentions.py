"""What one review says of one dish, and how well its words would serve as a quote."""

import re
from collections.abc import Sequence
from sys import intern
from typing import NamedTuple

from ..extraction.dishes import Dish
from .attachment import is_about
from .passages import Passage, Span, passage
from .points import SIDES, Point, Side, points_of

_WISH_BEFORE = re.compile(
    r"\b(?:(?:wish|hope|if) (?:they|you|there) (?:had|served|offered|was|were|would \w+)"
    r"|(?:please|pls|should|could|kindly) (?:also )?(?:add|include|introduce|offer|bring back)"
    r"|would (?:love|like) to see|(?:do|did|does) ?n[o'’]?t (?:even )?(?:have|serve))"
    r"(?: \w+){0,2} $",
    re.IGNORECASE,
)
_WISH_AFTER = re.compile(
    r" (?:(?:is|was|are|were) ?)?(?:n[o'’]t (?:available|[io]n the menu)|unavailable)",
    re.IGNORECASE,
)
_WISH_LENGTH = 60
# A mention that the model is less sure of counts for its side, but makes no point.
_MIN_SCORE = 0.7


class Mention(NamedTuple):
    dish: str  # the name to count it under
    item: str | None  # of the restaurant's menu
    is_off_menu: bool
    side: Side
    points: tuple[Point, ...]
    span: Span
    opinions: tuple[Span, ...]
    passage: Passage
    clarity: int  # from 0 to 100; the clearest mention is quoted


def read_mention(text: str, dish: Dish, others: Sequence[Dish], is_off_menu: bool) -> Mention:
    """`others` are all the dishes of the review."""
    span, side = (dish["start"], dish["end"]), _side(dish)
    if side and is_wish(text, span):  # the guest has not tasted it
        side = Side.NEITHER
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
        (10, None not in said and all(_side(other) == side for other in beside)),
        (5, all(other["name"] == dish["name"] for other in beside)),
        (5, 30 <= quoted.end - quoted.start <= 140),
        (5, not quoted.is_cut_before and not quoted.is_cut_after),
    )
    confidence = max(0.0, 2 * score - 1)
    clarity = round(40 * confidence) + sum(worth for worth, holds in merits if holds)
    name, item = intern(dish["name"]), dish["menu_item"] and intern(dish["menu_item"])
    return Mention(name, item, is_off_menu, side, points, span, opinions, quoted, clarity)


def is_wish(text: str, span: Span) -> bool:
    """Whether the guest asks for the dish, or finds it missing."""
    start, end = span
    before = _WISH_BEFORE.search(text, max(0, start - _WISH_LENGTH), start)
    return bool(before or _WISH_AFTER.match(text, end))


def _side(dish: Dish) -> Side:
    return SIDES.get(dish["sentiment"], Side.NEITHER)
