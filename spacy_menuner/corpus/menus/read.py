"""Reading a menu: a table with a column of items, or a name a line."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from ...errors import InputError, quote
from ..files import content_suffix, read_lines
from ..scraped import plain_text
from ..tables.cells import RESTAURANT_COLUMNS, cell, rows_under
from ..tables.row import Row
from ..text import normalise
from .items import Item
from .titles import without_titles

MAX_NAME_LENGTH = 300
_ITEM_COLUMNS = (
    *("item name", "menu item", "dish name", "product name", "food item", "item", "dish"),
    *("product", "name", "items", "dishes", "menu items", "title", "food", "menu"),
)
_SECTION_COLUMNS = ("section", "category", "menu section", "menu category", "course", "group")
_PRICE_COLUMNS = ("price", "item price", "cost", "rate", "mrp")
_ALIAS_COLUMNS = ("aliases", "alias", "also called", "other names", "synonyms")
_BULLET = re.compile(r"^(?:[-*•·]|\d{1,3}[.)])\s+")
_CURRENCY = r"(?:[$€£₹]|rs\.?|inr)"
_NUMBER = r"\d[\d,.]*"
# A bare number may be part of the name: Chicken 65.
_PRICE = re.compile(
    rf"(?:\s*(?:\.{{2,}}|…+|\t|\s[-–—]\s|[,;:|]|\s\s)\s*(?={_CURRENCY}|\d)"
    rf"|\s+(?={_CURRENCY}\s?\d|\d+[.,]\d\d\b|{_NUMBER}\s?(?:[$€£₹]|/-)))"
    rf"({_CURRENCY}?\s?{_NUMBER}\s?(?:[$€£₹]|/-)?)$",
    re.IGNORECASE,
)


def read_menus(path: Path, key: Callable[[str], str]) -> dict[str | None, list[Item]]:
    """By restaurant, or under None where the file names none. Names with one `key` are one."""
    if not path.is_file():
        raise InputError(f"{path}: no such file of a menu")
    menus: dict[str | None, list[Item]] = {}
    if _is_list(path):
        menus[None] = [
            _from_line(line, f"{path}:{number}")
            for number, line in read_lines(path)
            if line.strip()
        ]
    else:
        spellings: dict[str, str] = {}
        restaurant = None
        for row in rows_under(path, _ITEM_COLUMNS, "a menu"):
            # In a spreadsheet, a merged cell is filled in its first row alone.
            if name := cell(row, RESTAURANT_COLUMNS):
                restaurant = spellings.setdefault(key(name), name)
            if item := _from_row(row):
                menus.setdefault(restaurant, []).append(item)
    menus = {name: items for name, rows in menus.items() if (items := _tidy(rows))}
    if not menus:
        raise InputError(f"{path}: the menu has no item")
    return menus


def menu_of_names(names: Iterable[str]) -> list[Item]:
    rows = []
    for name in names:
        if not isinstance(name, str):
            raise InputError(f"expected a menu's names as strings, found {quote(repr(name))}")
        if name.strip():
            rows.append(Item(_checked(name.strip(), "the menu")))
    return _tidy(rows)


def _is_list(path: Path) -> bool:
    """A .txt file may be a table too, as a spreadsheet saves it."""
    if content_suffix(path) not in (".txt", ".text", ".md", ""):
        return False
    first = next((line for _, line in read_lines(path) if line.strip()), "")
    cells = [text.strip(' "').casefold() for text in re.split("[\t,;|]", first)]
    return len(cells) < 2 or not set(cells) & set(_ITEM_COLUMNS)


def _from_line(line: str, place: str) -> Item:
    name = _BULLET.sub("", _checked(line.strip(), place))
    if price := _PRICE.search(name):
        return Item(normalise(name[: price.start()]), price=price[1].strip())
    return Item(normalise(name))


def _from_row(row: Row) -> Item | None:
    place = f"{row.path}:{row.line}"
    # A scraped cell may go on with other things, on further lines.
    name = plain_text(cell(row, [row.text_column]) or "").text.strip().partition("\n")[0].strip()
    if not name:
        return None
    aliases = (alias.strip() for alias in re.split("[;|,\n]", cell(row, _ALIAS_COLUMNS) or ""))
    return Item(
        _checked(name, place),
        cell(row, _SECTION_COLUMNS),
        cell(row, _PRICE_COLUMNS),
        tuple(_checked(alias, place) for alias in aliases if alias),
    )


def _checked(name: str, place: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        problem = f"{quote(name)} is over the {MAX_NAME_LENGTH} characters of an item's name"
        raise InputError(f"{place}: {problem}")
    return name


def _tidy(rows: list[Item]) -> list[Item]:
    """Of an item's repeats, the last has its true section: those before are offers."""
    items: dict[str, Item] = {}
    for item in without_titles([row for row in rows if re.search(r"\w", row.name)]):
        key = " ".join(item.name.casefold().split())
        first = items.pop(key, item)
        aliases = tuple(dict.fromkeys(first.aliases + item.aliases))
        items[key] = Item(
            first.name, item.section or first.section, first.price or item.price, aliases
        )
    return list(items.values())
