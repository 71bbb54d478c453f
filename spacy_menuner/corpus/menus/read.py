"""Reading a menu: a table with a column of items, or a name a line."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from ...errors import InputError, quote
from ..files import content_suffix, read_lines
from ..scraped import plain_text
from ..tables.cells import RESTAURANT_COLUMNS, cell, rows_under
from ..tables.names import NoColumnError, spelt_as
from ..tables.read import open_table
from ..tables.row import Row
from .items import Item
from .lines import PRICE, typed_item
from .titles import without_titles

Menus = dict[str | None, list[Item]]

MAX_NAME_LENGTH = 300
_ITEM_COLUMNS = (
    *("item name", "menu item", "dish name", "item", "dish", "product"),
    # In a document, a bare name is the restaurant's or a section's.
    *("items.name", "menu items.name", "dishes.name", "products.name", "has menu item.name"),
    *("name", "product name", "food item", "items", "dishes", "menu items", "title", "food"),
    "menu",
)
_SECTION_COLUMNS = (
    *("section", "category", "menu section", "menu category", "course", "group"),
    *("sections.name", "categories.name", "has menu section.name"),
)
_PRICE_COLUMNS = ("price", "item price", "cost", "rate", "mrp")
_ALIAS_COLUMNS = ("aliases", "alias", "also called", "other names", "synonyms")


def read_menus(path: Path, key: Callable[[str], str]) -> Menus:
    """By restaurant, or under None where the file names none. Names with one `key` are one."""
    if not path.is_file():
        raise InputError(f"{path}: no such file of a menu")
    menus: Menus = {}
    if _is_list(path):
        menus[None] = [typed_item(_checked(line, f"{path}:{n}")) for n, line in read_lines(path)]
    else:
        try:
            menus = _from_table(rows_under(path, _ITEM_COLUMNS, "a menu"), key)
        except NoColumnError:
            if not (items := _from_bare_table(path)):
                raise
            menus[None] = items
    menus = {name: items for name, rows in menus.items() if (items := _tidy(rows))}
    if not menus:
        raise InputError(f"{path}: the menu has no item")
    return menus


def menu_of_names(names: Iterable[str]) -> list[Item]:
    names = list(names)
    if others := [name for name in names if not isinstance(name, str)]:
        raise InputError(f"expected a menu's names as strings, found {quote(str(others[0]))}")
    return _tidy([Item(_checked(name.strip(), "the menu")) for name in names])


def _is_list(path: Path) -> bool:
    """A .txt file may be a table too, as a spreadsheet saves it."""
    if content_suffix(path) not in (".txt", ".text", ".md", ""):
        return False
    first = next((line for _, line in read_lines(path) if line.strip()), "")
    cells = [text.strip(' "').casefold() for text in re.split("[\t,;|]", first)]
    return len(cells) < 2 or set(cells).isdisjoint(_ITEM_COLUMNS)


def _from_table(rows: list[Row], key: Callable[[str], str]) -> Menus:
    menus: Menus = {}
    spellings: dict[str, str] = {}
    restaurant = section = None
    for row in rows:
        # In a spreadsheet, a merged cell is filled in its first row alone.
        if (name := _restaurant(row)) and key(name) != key(restaurant or ""):
            restaurant, section = spellings.setdefault(key(name), name), None
        section = cell(row, _SECTION_COLUMNS) or section
        aliases = re.split("[;|,\n]", cell(row, _ALIAS_COLUMNS) or "")
        checked = (_checked(alias.strip(), f"{row.path}:{row.line}") for alias in aliases)
        item = Item(_name(row), section, cell(row, _PRICE_COLUMNS), tuple(filter(None, checked)))
        menus.setdefault(restaurant, []).append(item)
    return menus


def _restaurant(row: Row) -> str | None:
    """Beside a column of items, one that is called `name` holds their restaurant."""
    others = (name for name in row.fields if name != row.text_column)
    return cell(row, [*RESTAURANT_COLUMNS, *spelt_as(others, "name")])


def _from_bare_table(path: Path) -> list[Item]:
    """With no header, each row must be a name, or a name and a price."""
    items = []
    with suppress(NoColumnError):
        if content_suffix(path) == ".json":  # a list of names
            rows = list(open_table(path)())
            is_bare = all(list(row.fields) == ["text"] for row in rows)
            return [Item(_name(row)) for row in rows] if is_bare else []
        for row in open_table(path, "1")():
            price, *others = [cell(row, [name]) for name in list(row.fields)[1:]] or [None]
            if row.text_column != "column 1" or any(others) or not PRICE.fullmatch(price or "0"):
                return []
            items.append(Item(_name(row), price=price))
    return items


def _name(row: Row) -> str:
    # A scraped cell may go on with other things, on further lines.
    name = plain_text(cell(row, [row.text_column]) or "").text.strip().partition("\n")[0].strip()
    return _checked(name, f"{row.path}:{row.line}")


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
