"""An item of a menu, and the part of its name that names a dish."""

import re
from functools import lru_cache
from typing import NamedTuple

_BRACKETED = re.compile(r"[\[(]([^\[\]()]*)[\])]?")
_AMOUNT = re.compile(
    r"\b\d+(?:\.\d+)?\s*(?:pcs?|pieces?|nos|ml|l|ltr|litres?|liters?|g|gms?|grams?|kg|oz|lbs?"
    r"|inch(?:es)?|scoops?)\b\.?|\b\d+\s*[\"”]|\bserves\s+\d+(?:\s*-\s*\d+)?",
    re.IGNORECASE,
)


class Item(NamedTuple):
    name: str  # as the menu spells it
    section: str | None = None
    price: str | None = None  # as it was typed
    aliases: tuple[str, ...] = ()


@lru_cache(2**14)
def bare_name(name: str) -> str:
    """Without "[Serves 1]", "(Boneless)" or "- 4 Pcs"."""
    return _AMOUNT.sub(" ", _BRACKETED.sub(" ", name)).strip(" -–,") or name


def remarks(name: str) -> str:
    """What its brackets say, but for amounts."""
    return " ".join(text for text in _BRACKETED.findall(name) if not re.search(r"\d", text))
