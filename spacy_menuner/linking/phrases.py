"""Finding given names in a review, in any spelling that sounds the same."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import compress, count, filterfalse
from re import Match

from .index import index
from .spelling import WORD, split_words
from .vocabulary import vocabulary
from .words import CACHED, IDLE, Word, words_of

Place = tuple[int, int]
Keys = tuple[str, ...]

_GAP = re.compile(r" *-? *")
_BEFORE_A_NAME = re.compile(r"\b(?:the|their|a|an|had|ordered|tried|try|got) \Z")
_MORE_OF_A_NAME = re.compile(r"[ -][A-Z](?!\b)|-")


# The key of each word met lately. That of a particle is empty, as guests put them in or not.
_keys: dict[str, str] = {}


class Needs(Enum):
    """What shows a name to be one, where it might be everyday words."""

    NOTHING = auto()
    CAPITALS = auto()  # Happy Hour
    AN_ARTICLE_TOO = auto()  # the Classic


class Phrases:
    def __init__(self) -> None:
        # By their first key, and the longest first.
        self._names: dict[str, dict[Keys, Needs]] = {}

    def add(self, name: str, *, always: bool = False) -> None:
        for keys, needs in _forms(name):
            names = self._names.get(keys[0], {}) | {keys: Needs.NOTHING if always else needs}
            self._names[keys[0]] = dict(sorted(names.items(), key=lambda name: -len(name[0])))

    def find(self, text: str) -> Iterator[Place]:
        """The longest first, from left to right."""
        every = _keys_of(WORD.findall(text))
        keys, free = tuple(filter(None, every)), 0
        words: list[Match[str]] = []
        for first in compress(count(), map(self._names.__contains__, keys)):
            for name, needs in self._names[keys[first]].items():
                if first < free or keys[first : first + len(name)] != name:
                    continue
                words = words or list(compress(WORD.finditer(text), every))
                place = words[first].start(), words[first + len(name) - 1].end()
                if _is_unbroken(text, place) and _has(needs, text, place):
                    yield place
                    free = first + len(name)
                    break


def _keys_of(words: list[str]) -> list[str]:
    global _keys
    keys = _keys
    if new := list(filterfalse(keys.__contains__, words)):
        known = vocabulary()
        plain = ["".join(split_words(word)) for word in new]
        for word, key in zip(new, known.keys(plain), strict=True):
            keys[word] = "" if known.roles.get(known.term(key)) == "particle" else key
        if len(keys) > CACHED:
            _keys = {}  # not cleared, as another thread may be reading it
    return list(map(keys.__getitem__, words))


@lru_cache(CACHED)
def _forms(name: str) -> list[tuple[Keys, Needs]]:
    """The name, and the name without the praise before it."""
    written = split_words(name)
    forms: list[tuple[Keys, Needs]] = []
    while keys := tuple(filter(None, _keys_of(written))):
        words = words_of(" ".join(written))
        needs = _needs(words)
        if not forms or needs is Needs.NOTHING:
            forms.append((keys, needs))
        if words[0].role not in IDLE:
            break
        written = written[1:]
    return forms


def _needs(words: Sequence[Word]) -> Needs:
    if sum(word.role not in IDLE for word in words) < 2:
        return Needs.AN_ARTICLE_TOO
    is_food = any(word.term in index().foods for word in words)
    return Needs.NOTHING if is_food or len(words) > 2 else Needs.CAPITALS


def _is_unbroken(text: str, place: Place) -> bool:
    return all(_GAP.fullmatch(gap) for gap in WORD.split(text[slice(*place)]))


def _has(needs: Needs, text: str, place: Place) -> bool:
    start, end = place
    if needs is Needs.AN_ARTICLE_TOO:
        is_marked = _BEFORE_A_NAME.search(text, max(0, start - 10), start)
        return text[start].isupper() and bool(is_marked) and not _MORE_OF_A_NAME.match(text, end)
    return needs is Needs.NOTHING or all(word[0].isupper() for word in text[start:end].split())
