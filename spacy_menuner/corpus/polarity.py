"""Polarity as annotation files spell it."""

from collections.abc import Iterable

from .gold import Polarity

_SPELLINGS: dict[str, Polarity | None] = {
    "positive": "positive",
    "pos": "positive",
    "+": "positive",
    "negative": "negative",
    "neg": "negative",
    "-": "negative",
    "neutral": "neutral",
    "neu": "neutral",
    "conflict": None,
    "mixed": None,
}


def is_polarity(word: str) -> bool:
    return word.strip().lower() in _SPELLINGS


def settle(words: Iterable[str]) -> Polarity | None:
    """The polarity that all the words mean, if there is one."""
    meanings = {_SPELLINGS.get(word.strip().lower()) for word in words}
    return meanings.pop() if len(meanings) == 1 else None
