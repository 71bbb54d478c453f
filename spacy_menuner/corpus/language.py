"""Telling the reviews that are not English, whose prose a model would take for dishes.

Dishes have foreign names, so a word counts against English only if it is in `languages.txt`:
the grammar and the common praise of other languages. In doubt, a review is English.
"""

import re
import unicodedata
from functools import cache
from importlib.resources import files
from itertools import product
from typing import NamedTuple

from .catalogue.entries import catalogue

_WORD = re.compile(r"[^\W\d_]+")
# For ASCII, this finds the same words several times as fast.
_ONLY_LETTERS = {code: chr(code) if chr(code).isalpha() else " " for code in range(128)}
_NOT_LATIN = re.compile(r"[^\W\d_a-z\xaa-\u036f\u1e00-\u1eff]")
# Scripts in which a character is a syllable or a word.
_DENSE = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_BETWEEN_ITEMS = re.compile(r"[,\n;/|•*+&-]|\d+")
# So much prose with no English word is in some language that is not listed.
_PROSE_WORDS = 12
_ITEM_WORDS = 5


class _Language(NamedTuple):
    own: frozenset[str]
    # Also in other languages or in names of dishes, so they count only beside its own words.
    shared: frozenset[str]


def is_english(text: str) -> bool:
    text = (text if text.isascii() else unicodedata.normalize("NFKC", text)).lower()
    words = text.translate(_ONLY_LETTERS).split() if text.isascii() else _WORD.findall(text)
    english = sum(map(_lists()[0].own.__contains__, words))
    if not text.isascii() and _is_other_script(text, words, english):
        return False
    # The second look is slow, and few reviews need it.
    return not (_is_foreign(text, words, english) and _is_foreign(text, _prose(words), english))


def _is_foreign(text: str, words: list[str], english: int) -> bool:
    own_language, others, foreign = _lists()
    if found := foreign.intersection(words):
        for language in others:
            if own := found & language.own:
                weight = sum((w in own) + (w in language.shared) / 2 for w in words)
                is_sure = len(own) > 1 or (not english and 3 * weight >= len(words))
                if is_sure and weight > english:
                    return True
    if len(words) < _PROSE_WORDS or 25 * english > len(words):
        return False
    is_list = len(words) <= _ITEM_WORDS * len(_BETWEEN_ITEMS.split(text))
    is_repetitive = 2 * len(set(words)) < len(words)
    may_be_english = 5 * sum(word in own_language.shared for word in words) > len(words)
    return not (is_list or is_repetitive or may_be_english)


def _prose(words: list[str]) -> list[str]:
    """Without the catalogue's dishes, such as `lo mein` and `khao soi`."""
    named: set[int] = set()
    for start, length in product(range(len(words)), range(1, _ITEM_WORDS)):
        if tuple(words[start : start + length]) in _dish_names():
            named.update(range(start, start + length))
    return [word for i, word in enumerate(words) if i not in named]


def _is_other_script(text: str, words: list[str], english: int) -> bool:
    letters = len(_NOT_LATIN.findall(text))
    latin = sum(map(len, words)) - letters
    # "The 小笼包 were great" is English, and so is a review with a sentence or two of it.
    return letters + len(_DENSE.findall(text)) > latin + 15 * english


@cache
def _dish_names() -> set[tuple[str, ...]]:
    return {tuple(_WORD.findall(name)) for entry in catalogue().values() for name in entry.names}


@cache
def _lists() -> tuple[_Language, list[_Language], frozenset[str]]:
    """English, the other languages, and all of their own words."""
    text = files(__package__).joinpath("languages.txt").read_text(encoding="utf-8")
    languages = {}
    for section in text.split("\n[")[1:]:
        name, _, words = section.partition("]")
        own, _, shared = words.partition("|")
        languages[name] = _Language(frozenset(own.split()), frozenset(shared.split()))
    english = languages.pop("English")
    others = list(languages.values())
    return english, others, frozenset(word for language in others for word in language.own)
