"""Telling a section's title from an item, where a menu has both as rows."""

import re
from collections.abc import Sequence

from .items import Item, bare_name

# With no price of their own, these are no items.
_COURSES = set(
    """
    starter appetizer appetiser entree main course side dessert drink beverage snack accompaniment
    extra addon add-on combo meal special breakfast brunch lunch dinner menu item dish dishe
    recommended bestseller
    """.split()  # noqa: SIM905
)
# These may be items, unless they stand above their own sorts.
_GROUPS = set(
    """
    soup salad pizza pasta burger sandwich sandwiche wrap roll rice biryani noodle bread curry
    currie kebab platter bowl plate thali dimsum dumpling momo chaat cake sweet taco sushi steak
    seafood shake juice cocktail mocktail beer wine coffee tea
    """.split()  # noqa: SIM905
)
_QUALIFIERS = {"veg", "non-veg", "non", "vegetarian", "non-vegetarian", "our", "the", "all", "day"}
_AND = re.compile(r"\band\b|[&,/]")
_MARKED = re.compile(r"^(?:#+\s|[=-]{2,})\s*|\s*(?::|[=-]{2,})$")


def without_titles(rows: Sequence[Item]) -> list[Item]:
    """A title becomes the section of the rows below it, unless their own cells name several."""
    has_sections = len({row.section for row in rows}) > 1
    # Then a row with no price stands out, or one in capitals.
    is_priced = 2 * sum(row.price is not None for row in rows) > len(rows)
    is_lower = 2 * sum(not row.name.isupper() for row in rows) > len(rows)
    # One plural among many names is rather an item: Momos.
    is_divided = sum(map(_may_head, rows)) > 2
    items, title = [], None
    for row, below in zip(rows, [*rows[1:], None], strict=False):
        stands_out = (is_priced and row.price is None) + (is_lower and row.name.isupper())
        if _is_title(row, below, stands_out, is_divided):
            title = _MARKED.sub("", row.name)
        else:
            section = row.section if has_sections else title or row.section
            items.append(row._replace(section=section))
    return items


def _is_title(row: Item, below: Item | None, stands_out: int, is_divided: bool) -> bool:
    # Scrapers give a title the price of the row below it, or none.
    has_price = bool(row.price and row.price.strip("0.,$€£₹ "))
    if has_price and (below is None or row.price != below.price):
        return False
    if _MARKED.search(row.name) or stands_out == 2:
        return True
    parts = [words for part in _AND.split(bare_name(row.name)) if (words := _words(part))]
    if parts and all(set(words) <= _COURSES for words in parts):
        return True
    if row.section and row.name.casefold() == row.section.casefold():
        return below is None or below.section == row.section or row.price is not None
    if not parts or below is None or not all(words[-1] in _COURSES | _GROUPS for words in parts):
        return False
    if stands_out:
        return True
    if len(parts) > 1:
        return sum(map(len, parts)) <= len(parts) + 1
    (words,) = parts
    is_plural = is_divided and _may_head(row)
    is_alone = len(bare_name(row.name).split()) == 1
    return is_alone and (is_plural or has_price or words[0] in _words(below.name))


def _may_head(row: Item) -> bool:
    words = _words(bare_name(row.name))
    is_plural = bare_name(row.name).lower().endswith("s")
    is_group = len(words) == 1 and words[0] in _GROUPS and is_plural
    return is_group or bool(words and set(words) <= _COURSES) or bool(_MARKED.search(row.name))


def _words(text: str) -> list[str]:
    words = re.findall(r"[\w-]+", text.casefold().replace("é", "e").replace("dim sum", "dimsum"))
    return [word.removesuffix("s") for word in words if word not in _QUALIFIERS]
