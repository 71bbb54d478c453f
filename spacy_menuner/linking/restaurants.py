"""Restaurants' names: matching them between files, and telling them from dishes."""

import re
from functools import lru_cache

from .naming import describe
from .spelling import split_words
from .words import CACHED

# What follows is a branch: Paradise - Gachibowli, Paradise (Airport).
_BRANCH = re.compile(r"\s[-–|@]\s|[,(]")


@lru_cache(CACHED)
def restaurant_key(name: str) -> str:
    return "".join(_words(name)) or name.strip()


def is_own_name(restaurant: str, text: str, start: int, end: int) -> bool:
    """Whether the mention is the restaurant's name, its start, or a part of it where it stands."""
    name, pattern = _name(restaurant)
    mention = text[start:end]
    words = _words(mention)
    if not name or not words:
        return False
    if "".join(words) == "".join(name):
        # At a place called Momos, guests still eat momos.
        return not describe(mention).id or mention[0].isupper()
    if words == name[: len(words)] and describe(mention).kind is None:
        return True
    if not set(words) <= set(name):
        return False
    reach = 2 * len(restaurant)
    around = pattern.finditer(text, max(0, start - reach), end + reach)
    return any(place.start() <= start and end <= place.end() for place in around)


@lru_cache(CACHED)
def _words(text: str) -> list[str]:
    words = split_words(text)
    return words[1:] if words[:1] == ["the"] else words


@lru_cache(CACHED)
def _name(restaurant: str) -> tuple[list[str], re.Pattern[str]]:
    name = _BRANCH.split(restaurant)[0]
    parts = ["(?:and|&|n)" if word == "and" else "['’]?".join(word) for word in _words(name)]
    return _words(name), re.compile("[ -]*".join(parts), re.IGNORECASE)
