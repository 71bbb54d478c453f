"""Telling a word that an export cut short, `fried cala...`, from a guest's own `dal...`."""

import re
from bisect import bisect_right
from functools import cache

from .catalogue.entries import catalogue

_WORD = re.compile(r"[^\W\d_]+")
_ELLIPSIS = re.compile(r" ?(\.\.\.|…|\[(\.\.\.|…)\])\s*")


def is_cut_at(text: str, end: int) -> bool:
    """Only an ellipsis follows, and the word is the mere start of one in the catalogue."""
    if not _ELLIPSIS.fullmatch(text, end) or not text[:end][-1:].isalpha():
        return False
    word = _WORD.findall(text[:end].lower())[-1]
    known, ordered = _food_words()
    if {word, f"{word}s", word.removesuffix("s"), word.removesuffix("es")} & known:
        return False
    following = bisect_right(ordered, word)
    return following < len(ordered) and ordered[following].startswith(word)


@cache
def _food_words() -> tuple[set[str], list[str]]:
    names = (name for entry in catalogue().values() for name in entry.names)
    words = {word for name in names for word in _WORD.findall(name)}
    return words, sorted(words)
