"""A menu beside its reviews: what is said of each item, and which dishes it lacks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...corpus.menus.items import Item
from .reviews import Reading, Review
from .sides import is_wish
from .tally import Tally, tally


class MenuCount(NamedTuple):
    group: str | None  # None if all groups have this menu
    items: list[tuple[Item, Tally]]
    # With the reviews that ask for each, and those first.
    missing: list[tuple[str, Tally, int]]


def count_menus(reading: Reading) -> Iterator[MenuCount]:
    groups, menus = reading.groups(), list(reading.menus.values())
    if menus and len(menus) == len(groups) and all(menu == menus[0] for menu in menus):
        yield _count(None, menus[0], reading.reviews)
        return
    for group, reviews in groups.items():
        if group in reading.menus:
            yield _count(group, reading.menus[group], reviews)


def _count(group: str | None, menu: list[Item], reviews: Sequence[Review]) -> MenuCount:
    items = tally(reviews, lambda mention: mention.item)
    off_menu = tally(reviews, lambda mention: mention.dish if mention.is_off_menu else None)
    missing = [(name, counted, _wishes(counted)) for name, counted in off_menu.items()]
    missing.sort(key=lambda row: -row[2])
    return MenuCount(group, [(item, items.get(item.name, Tally())) for item in menu], missing)


def _wishes(counted: Tally) -> int:
    return sum(any(is_wish(v.review.text, m.span) for m in v.mentions) for v in counted.voices)
