"""The reviews that a report counts: each once, with its dishes, its stars and its date."""

import datetime
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ...corpus.days import Order
from ...corpus.menus.items import Item
from ...linking.linker import Linker
from .mentions import Mention


class Options(NamedTuple):
    column: str | None = None
    sheet: str | None = None
    by: str | None = None
    rating: str | None = None
    date: str | None = None
    date_order: Order | None = None
    menu: Path | None = None
    corrections: Path | None = None
    label: list[str] | None = None
    min_score: float = 0.0
    ingredients: bool = False
    # For raw reviews.
    model: str = "en_menuner"
    any_language: bool = False
    processes: int = 1

    @classmethod
    def of(cls, arguments: Mapping[str, Any]) -> "Options":
        """From a command's arguments, by their names."""
        return cls(**{name: arguments[name] for name in cls._fields if name in arguments})

    def linker(self) -> Linker:
        linker = Linker()
        if self.menu:
            linker.set_menu(self.menu)
        if self.corrections:
            linker.set_corrections(self.corrections)
        return linker


class Review(NamedTuple):
    number: int  # its place among the reviews that were extracted, from 1
    text: str  # empty if it has no dish
    mentions: tuple[Mention, ...]
    group: str
    stars: float | None
    date: datetime.date | None


class Named(NamedTuple):
    family: str  # its own name, if it has none
    kind: str | None
    spellings: Counter[str]  # the mentions of each, in lower case
    is_doubtful: bool = False  # one word that is no known food, and may be a place or a person


class Reading(NamedTuple):
    reviews: list[Review]  # each group's newest, then each group's next, and so on
    names: dict[str, Named]
    menus: dict[str, list[Item]]  # of the groups that have one
    # The columns, as the file spells them.
    by: str | None
    rating: str | None
    date: str | None
    has_sentiment: bool
    is_whole: bool  # the reviews with no dish are there too
    notes: list[str]  # what was left out or changed

    def groups(self) -> dict[str, list[Review]]:
        groups: dict[str, list[Review]] = {}
        for review in self.reviews:
            groups.setdefault(review.group, []).append(review)
        return dict(sorted(groups.items(), key=lambda pair: (pair[0].casefold(), pair[0])))
