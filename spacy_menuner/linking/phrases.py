"""Finding given names in a review, in any spelling that sounds the same."""

import re
from collections.abc import Iterator
from functools import lru_cache

from .index import index
from .spelling import WORD, split_words
from .vocabulary import vocabulary
from .words import CACHED, IDLE, words_of

Place = tuple[int, int]

_GAP = re.compile(r" *-? *")
_BEFORE_A_NAME = re.compile(r"\b(?:the|their|a|an|had|ordered|tried|try|got) \Z")
_MORE_OF_A_NAME = re.compile(r"[ -][A-Z](?!\b)|-")


class Phrases:
    def __init__(self) -> None:
        # By the first key, the keys of each name and whether it needs the look of a name.
        self._names: dict[str, dict[tuple[str, ...], bool]] = {}

    def __bool__(self) -> bool:
        return bool(self._names)

    def add(self, name: str, *, always: bool = False) -> None:
        for keys, is_everyday in _forms(name):
            self._names.setdefault(keys[0], {})[keys] = is_everyday and not always

    def find(self, text: str) -> Iterator[Place]:
        """The longest first, from left to right."""
        if self._names.keys().isdisjoint(map(_key, WORD.findall(text))):
            return
        words = [(key, word) for word in WORD.finditer(text) if (key := _key(word[0]))]
        keys = tuple([key for key, _ in words])
        free = 0
        for first, key in enumerate(keys):
            if first < free or key not in self._names:
                continue
            names = self._names[key]
            for name in sorted(names, key=len, reverse=True):
                if keys[first : first + len(name)] == name:
                    start, end = words[first][1].start(), words[first + len(name) - 1][1].end()
                    if _is_unbroken(text[start:end]) and (
                        not names[name] or _looks_like_a_name(text, start, end)
                    ):
                        yield start, end
                        free = first + len(name)
                        break


@lru_cache(CACHED)
def _key(written: str) -> str:
    """Empty for a particle, which guests leave out or spell as they like."""
    known = vocabulary()
    key = known.key("".join(split_words(written)))
    return "" if known.roles.get(known.term(key)) == "particle" else key


@lru_cache(CACHED)
def _forms(name: str) -> list[tuple[tuple[str, ...], bool]]:
    """The name, and the name without the praise before it. Each may be everyday words."""
    written = WORD.findall(name)
    forms = []
    while keys := tuple(filter(None, map(_key, written))):
        words = words_of(" ".join(written))
        telling = [word for word in words if word.role not in IDLE]
        is_everyday = len(telling) < 2 or (
            len(words) < 3 and not any(word.term in index().foods for word in words)
            and any(word.role for word in words)
        )  # fmt: skip
        if not (forms and is_everyday):
            forms.append((keys, is_everyday))
        if not words or words[0].role not in IDLE:
            break
        written = written[1:]
    return forms


def _is_unbroken(text: str) -> bool:
    return all(_GAP.fullmatch(gap) for gap in WORD.split(text))


def _looks_like_a_name(text: str, start: int, end: int) -> bool:
    """As in "we had the Classic", but not "a classic place" or "the Classic Rock night"."""
    return bool(
        text[start].isupper()
        and _BEFORE_A_NAME.search(text, max(0, start - 10), start)
        and not _MORE_OF_A_NAME.match(text, end)
    )
