"""A menu beside its reviews: what is said of each item, and which dishes it lacks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...corpus.menus.items import Item
from .reviews import Reading, Review
from .sides import is_wish
from .tally import Tally, tally

# A review that asks for a dish weighs as much as so many that name it.
WISH_WEIGHT = 10


class MenuCount(NamedTuple):
    group: str | None  # None if all groups have this menu
    items: list[tuple[Item, Tally]]
    # With the reviews that ask for each. The most wanted first, and doubtful names last.
    missing: list[tuple[str, Tally, int]]


def count_menus(reading: Reading) -> Iterator[MenuCount]:
    groups, menus = reading.groups(), list(reading.menus.values())
    if menus and len(menus) == len(groups) and all(menu == menus[0] for menu in menus):
        yield _count(None, menus[0], reading.reviews, reading)
        return
    for group, reviews in groups.items():
        if group in reading.menus:
            yield _count(group, reading.menus[group], reviews, reading)


def _count(
    group: str | None, menu: list[Item], reviews: Sequence[Review], reading: Reading
) -> MenuCount:
    items = tally(reviews, lambda mention: mention.item)
    off_menu = tally(reviews, lambda mention: mention.dish if mention.is_off_menu else None)
    missing = [(name, counted, _wishes(counted)) for name, counted in off_menu.items()]
    missing.sort(key=lambda row: -row[1].reviews - WISH_WEIGHT * row[2])
    missing.sort(key=lambda row: reading.names[row[0]].is_doubtful)
    return MenuCount(group, [(item, items.get(item.name, Tally())) for item in menu], missing)


def _wishes(counted: Tally) -> int:
    return sum(any(is_wish(v.review.text, m.span) for m in v.mentions) for v in counted.voices())
