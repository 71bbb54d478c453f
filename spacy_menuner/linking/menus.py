"""The menus of any number of restaurants, and which one a review gets."""

from collections.abc import Collection, Iterable
from os import PathLike
from pathlib import Path

from ..corpus.menus.items import Item
from ..errors import InputError, quote
from .menu import Menu
from .restaurants import restaurant_key

_MAX_SHOWN = 5


class Menus:
    def __init__(self) -> None:
        # By `restaurant_key`. None has the menu of every restaurant that lacks its own.
        self.all: dict[str | None, Menu] = {}
        # Whether a file named the restaurants. If it named one, reviews need not.
        self.named_by_file = False

    def set(self, source: str | PathLike | Iterable[str], restaurant: str | None) -> None:
        # Only here, as a pipeline should load without the libraries for tables.
        from ..corpus.menus.read import menu_of_names, read_menus

        if not isinstance(source, str | PathLike):
            self.put(menu_of_names(source), restaurant)
            self.named_by_file = self.named_by_file and restaurant is None
            return
        menus = read_menus(Path(source), restaurant_key)
        if restaurant is not None:
            menus = {restaurant: _menu_for(restaurant, menus, source)}
        for name, items in menus.items():
            self.put(items, name)
        self.named_by_file = restaurant is None

    def put(self, items: list[Item], restaurant: str | None) -> None:
        key = None if restaurant is None else restaurant_key(restaurant)
        if items:
            self.all[key] = Menu(items, restaurant)
        else:
            self.all.pop(key, None)

    def get(self, restaurant: str | None) -> Menu | None:
        if restaurant is not None:
            return self.all.get(restaurant_key(restaurant)) or self.all.get(None)
        if self.named_by_file and len(self.all) == 1:
            return next(iter(self.all.values()))
        return self.all.get(None)

    @property
    def restaurants(self) -> list[str]:
        return [menu.restaurant for menu in self.all.values() if menu.restaurant is not None]

    def check(self, reviewed: Collection[str] | None) -> list[str]:
        """Refuses menus that no review would get. Returns notes on those that match in part."""
        if not (named := self.restaurants):
            return []
        if reviewed is None:
            if self.get(None):
                return []
            advice = "name the reviews' column of restaurants with --by"
            raise InputError(f"the menu is for {listing(named)}; {advice}")
        keys = set(map(restaurant_key, reviewed))
        unused = [name for name in named if restaurant_key(name) not in keys]
        if len(unused) == len(self.all):
            raise InputError(
                f"the menu names no restaurant of the reviews: it has {listing(unused)}, "
                f"and they have {listing(sorted(reviewed))}"
            )
        return [f"No review is of {listing(unused)}, of the menu's restaurants"] if unused else []


def listing(names: list[str]) -> str:
    more = f" and {len(names) - _MAX_SHOWN:,} more" if len(names) > _MAX_SHOWN else ""
    return ", ".join(map(quote, names[:_MAX_SHOWN])) + more


def _menu_for(restaurant: str, menus: dict[str | None, list[Item]], path: object) -> list[Item]:
    for name, items in menus.items():
        if len(menus) == 1 or (name and restaurant_key(name) == restaurant_key(restaurant)):
            return items
    others = listing(list(filter(None, menus)))
    raise InputError(f"{path} has no menu for {quote(restaurant)}, only for {others}")
