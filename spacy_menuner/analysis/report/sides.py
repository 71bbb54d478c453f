"""The side that a mention is on, in the report and in the graph."""

import re
from collections.abc import Iterable
from enum import IntEnum

from ..extraction.dishes import Dish
from .passages import Span

_WISH_BEFORE = re.compile(
    r"(?:\b(?:wish|hope|if) (?:they|you|there) (?:had|served|offered|was|were|would \w+)"
    r"|\b(?:please|pls|should|could|kindly) (?:also )?(?:add|include|introduce|offer|bring back)"
    r"|\bwould (?:love|like) to see"
    # Said of the place. A dish that does not have fish in it is faulted.
    r"|(?:\b(?:they|place|restaurant|menu) (?:\w+ )?|[.,!] ?|^)"
    r"(?:do|did|does) ?n[o'’]?t (?:even )?(?:have|serve))"
    r"(?: \w+){0,2} $",
    re.IGNORECASE,
)
_WISH_AFTER = re.compile(
    r" (?:(?:is|was|are|were) ?)?(?:n[o'’]t (?:available|[io]n the menu)|unavailable)",
    re.IGNORECASE,
)
_WISH_LENGTH = 60


class Side(IntEnum):
    NEITHER = 0
    LIKED = 1
    DISLIKED = 2


_SIDES = {"positive": Side.LIKED, "negative": Side.DISLIKED}


def side_of(text: str, dish: Dish) -> Side:
    """A guest who wishes for a dish has not tasted it."""
    side = _SIDES.get(dish["sentiment"], Side.NEITHER)
    return Side.NEITHER if side and is_wish(text, (dish["start"], dish["end"])) else side


def side_of_all(sides: Iterable[Side]) -> Side:
    """Of a review that names a dish several times. Praise and complaint together are neither."""
    taken = set(filter(None, sides))
    return taken.pop() if len(taken) == 1 else Side.NEITHER


def is_wish(text: str, span: Span) -> bool:
    """Whether the guest asks for the dish, or finds it missing."""
    start, end = span
    before = _WISH_BEFORE.search(text, max(0, start - _WISH_LENGTH), start)
    return bool(before or _WISH_AFTER.match(text, end))
