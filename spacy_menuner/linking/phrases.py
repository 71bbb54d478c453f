"""Finding given names in a review, in any spelling that sounds the same."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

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
        # By its first two keys, all the keys of each name.
        self._names: dict[Keys, dict[Keys, Needs]] = {}
        self._lone: set[str] = set()

    def add(self, name: str, *, always: bool = False) -> None:
        for keys, needs in _forms(name):
            self._names.setdefault(keys[:2], {})[keys] = Needs.NOTHING if always else needs
            if len(keys) == 1:
                self._lone.add(keys[0])

    def find(self, text: str) -> Iterator[Place]:
        """The longest first, from left to right."""
        keys = _keys_of(text)
        if self._lone.isdisjoint(keys) and self._names.keys().isdisjoint(pairwise(keys)):
            return
        words = [(key, word) for word in WORD.finditer(text) for key in _keys_of_word(word[0])]
        keys, free = tuple([key for key, _ in words]), 0
        for first, pair in enumerate(pairwise((*keys, ""))):
            if first < free or (pair not in self._names and pair[0] not in self._lone):
                continue
            names = self._names.get(pair, {}) | self._names.get(pair[:1], {})
            for name in sorted(names, key=len, reverse=True):
                if keys[first : first + len(name)] != name:
                    continue
                place = words[first][1].start(), words[first + len(name) - 1][1].end()
                if _is_unbroken(text, place) and _has(names[name], text, place):
                    yield place
                    free = first + len(name)
                    break


def _keys_of(text: str) -> Keys:
    global _keys
    words, keys = split_words(text), _keys
    if new := [word for word in words if word not in keys]:
        known = vocabulary()
        for word, key in zip(new, known.keys(new), strict=True):
            keys[word] = "" if known.roles.get(known.term(key)) == "particle" else key
        if len(keys) > CACHED:
            _keys = {}  # not cleared, as another thread may be reading it
    return tuple(filter(None, map(keys.get, words)))


_keys_of_word = lru_cache(CACHED)(_keys_of)


@lru_cache(CACHED)
def _forms(name: str) -> list[tuple[Keys, Needs]]:
    """The name, and the name without the praise before it."""
    written = split_words(name)
    forms: list[tuple[Keys, Needs]] = []
    while keys := _keys_of(text := " ".join(written)):
        words = words_of(text)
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
