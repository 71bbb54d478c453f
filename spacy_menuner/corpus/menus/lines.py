"""A menu as people type it: a name a line, perhaps with a bullet and a price."""

import re

from ..text import normalise
from .items import Item

_BULLET = re.compile(r"^(?:[-*•·]|\d{1,3}[.)])\s+")
_CURRENCY = r"(?:[$€£₹]|rs\.?|inr)"
_NUMBER = r"\d[\d,.]*"
PRICE = re.compile(rf"{_CURRENCY}?\s?{_NUMBER}\s?(?:[$€£₹]|/-)?", re.IGNORECASE)
# Something must mark it, as a bare number may be part of the name: Chicken 65.
_MARKED_PRICE = re.compile(
    rf"(?:\s*(?:\.{{2,}}|…+|\t|\s[-–—]\s|[,;:|]|\s\s)\s*"
    rf"|\s(?={_CURRENCY}\s?\d|\d+[.,]\d\d\b|{_NUMBER}\s?(?:[$€£₹]|/-)))({PRICE.pattern})$",
    re.IGNORECASE,
)


def typed_item(line: str) -> Item:
    name = _BULLET.sub("", line.strip())
    if price := _MARKED_PRICE.search(name):
        return Item(normalise(name[: price.start()]), price=price[1].strip())
    return Item(normalise(name))
