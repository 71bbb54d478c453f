"""The words of a name, each with its spelling put right."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from .spelling import split_words
from .vocabulary import vocabulary

# Entries in each cache of names. A long stream fills them, and its memory is flat from then on.
CACHED = 2**14
# Roles, from words.toml.
GRAMMAR = {"particle", "joint", "side"}
IDLE = GRAMMAR | {"praise"}
MEATS = {"meat", "rare_meat"}
PROTEINS = MEATS | {"meatless"}
_PLURAL = re.compile(r"(?<=[a-z]{2}[^su])s$|(?<=[a-z][cs]h)es$")


class Word(NamedTuple):
    written: str
    key: str  # the same for its spellings
    term: str  # the same for its synonyms
    role: str
    is_known: bool


@lru_cache(CACHED)
def words_of(text: str) -> Sequence[Word]:
    words = read_words(split_words(text))
    # A count, unlike the number in chicken 65.
    for place, word in enumerate(takewhile(lambda word: word.key.isdigit(), words[:-1])):
        words[place] = word._replace(role="praise")
    return tuple(words)


def read_words(written: Sequence[str]) -> list[Word]:
    """Two that make a known word are one: cheese cake."""
    is_word = vocabulary().is_word
    words: list[Word] = []
    last = ""  # if it may still join the next
    for word in written:
        if len(last) > 2 < len(word) and is_word(last + word):
            words[-len(_read(last)) :] = _read(last + word)
            last = ""
        else:
            words += _read(last := word)
    return words


@lru_cache(CACHED)
def search_key(text: str) -> str:
    """The same for all spellings of a name."""
    return key_of(words_of(text)) or text.strip().casefold()


def key_of(words: Iterable[Word]) -> str:
    return "".join([word.key for word in words if word.role not in GRAMMAR])


def spell(words: Sequence[Word], *, is_whole: bool = True) -> list[str]:
    """As the catalogue spells them. Unless they are the whole name, another word follows."""
    known, spelt = vocabulary(), []
    for position, word in enumerate(words, start=1):
        is_last = is_whole and position == len(words)
        if word.role in GRAMMAR and word.term != "-and":
            spelt.append(word.written)
        elif word.is_known:
            spelt.append(known.spellings[word.key] if is_last else known.inner_spelling(word.key))
        else:
            text = re.sub("aa+", "a", word.written)
            spelt.append(_PLURAL.sub("", text) if is_last else text)
    return spelt


@lru_cache(CACHED)
def _read(written: str) -> tuple[Word, ...]:
    """A known word is never taken for another, however near."""
    known = vocabulary()
    key = known.key(written)
    if key not in known.spellings and not known.has_stem(key):
        if parts := known.parts(written):
            return tuple(word for part in parts for word in _read(part))
        key = known.meant(key) or key
    term = known.term(key)
    role = "praise" if key.isdigit() and len(key) == 1 else known.roles.get(term, "")
    return (Word(written, key, term, role, key in known.spellings),)
