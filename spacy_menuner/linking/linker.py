"""Linking the dishes of one review, given as text and offsets."""

from collections.abc import Callable, Collection, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Self

from ..corpus.corrections import Correction, read_corrections
from ..corpus.menus.items import Item
from .menu import Menu
from .menus import Menus, listing
from .naming import Naming, describe
from .phrases import Phrases, Place
from .restaurants import is_own_name, restaurant_key
from .rulings import Rulings
from .short_forms import Earlier

# What a mention is in the catalogue, and on the menu.
Answer = tuple[Naming, str | None]


class Link(NamedTuple):
    start: int
    end: int
    id: str
    name: str
    kind: str | None
    parent: str
    item: str | None


class Linker:
    def __init__(self) -> None:
        self._menus = Menus()
        self._rulings = Rulings()

    def set_menu(
        self, names_or_path: str | PathLike | Iterable[str], restaurant: str | None = None
    ) -> None:
        """Replace that restaurant's menu. With no restaurant, the file may name several."""
        self._menus.set(names_or_path, None if restaurant is None else str(restaurant))

    def clear_menus(self) -> None:
        self._menus = Menus()

    def set_corrections(self, path: str | PathLike | None) -> None:
        """Replace all corrections."""
        self._rulings = Rulings(read_corrections(Path(path)) if path else [])

    @property
    def restaurants(self) -> list[str]:
        return self._menus.restaurants

    def items(self, restaurant: str | None = None) -> list[Item]:
        menu = self._menus.get(restaurant)
        return menu.items if menu else []

    def check_restaurants(self, reviewed: Collection[str] | None) -> list[str]:
        """`reviewed` is None if the reviews name none. Returns notes for the user."""
        notes = self._menus.check(reviewed)
        if reviewed is None:
            reviewed = self.restaurants if len(self.restaurants) == 1 else []
        keys = set(map(restaurant_key, reviewed))
        ruled = {correction.restaurant for correction in self._rulings.corrections}
        if unused := sorted(name for name in ruled if name and restaurant_key(name) not in keys):
            notes.append(f"The corrections for {listing(unused)} match no review's --by column")
        return notes

    def link(
        self,
        text: str,
        places: Sequence[Place],
        restaurant: str | None = None,
        *,
        find: bool = True,
    ) -> list[Link]:
        """In the order of the text, without what is no dish, and with what the menu finds."""
        if find:
            places = self.with_found(text, places, restaurant)
        menu, restaurant = self._setting(restaurant)
        links = []
        earlier: Earlier[Answer] = Earlier()
        for start, end in sorted(places):
            if answer := self._answer(text, start, end, menu, restaurant, earlier):
                links.append(Link(start, end, *answer[0], answer[1]))
        return links

    def finds(self, restaurant: str | None) -> bool:
        return bool(self._phrases(restaurant))

    def with_found(
        self,
        text: str,
        places: Sequence[Place],
        restaurant: str | None,
        may_take: Callable[[Place], bool] = lambda place: True,
    ) -> list[Place]:
        """A name of the menu or the corrections replaces the mentions that lie inside it."""
        places = list(places)
        for phrases in self._phrases(restaurant):
            for start, end in phrases.find(text):
                touched = [place for place in places if place[0] < end and start < place[1]]
                holds_them = all(start <= first and last <= end for first, last in touched)
                if holds_them and (start, end) not in touched and may_take((start, end)):
                    places = [*(place for place in places if place not in touched), (start, end)]
        return places

    def _setting(self, restaurant: str | None) -> tuple[Menu | None, str | None]:
        menu = self._menus.get(restaurant)
        return menu, menu.restaurant if menu and restaurant is None else restaurant

    def _phrases(self, restaurant: str | None) -> list[Phrases]:
        menu, restaurant = self._setting(restaurant)
        return self._rulings.phrases(restaurant) + ([menu.phrases] if menu else [])

    def _answer(
        self,
        text: str,
        start: int,
        end: int,
        menu: Menu | None,
        restaurant: str | None,
        earlier: Earlier[Answer],
    ) -> Answer | None:
        mention = text[start:end].lower()
        ruling = self._rulings.on(mention, restaurant)
        if not ruling:
            is_item = bool(menu and menu.named(mention))
            if restaurant and not is_item and is_own_name(restaurant, text, start, end):
                return None
            if meant := earlier.meant_by(text, start, end, is_item=is_item):
                return meant[0] if len(meant) == 1 else (describe(mention), None)
            answer = _look_up(mention, menu)
            # The name may now be its item's.
            ruling = self._rulings.on(answer[0].name, restaurant)
        if ruling:
            if not ruling.dish:
                return None
            answer = _look_up(ruling.dish, menu)
        earlier.add(mention, answer)
        return answer

    def to_dict(self) -> dict[str, Any]:
        menus = [[menu.restaurant, menu.items] for menu in self._menus.all.values()]
        return {
            "menus": menus,
            "named_by_file": self._menus.named_by_file,
            "corrections": self._rulings.corrections,
        }

    def from_dict(self, saved: dict[str, Any]) -> Self:
        menus = Menus()
        for restaurant, items in saved["menus"]:
            menus.put([Item(*item)._replace(aliases=tuple(item[3])) for item in items], restaurant)
        menus.named_by_file = saved["named_by_file"]
        self._menus = menus
        self._rulings = Rulings([Correction(*row) for row in saved["corrections"]])
        return self


def _look_up(mention: str, menu: Menu | None) -> Answer:
    """What the catalogue lacks is counted under its item's name."""
    naming = describe(mention)
    if not (item := menu.find(mention) if menu else None):
        return naming, None
    return (naming if naming.id else describe(item.name)), item.name
