"""Restoring the spacing that a token-per-line file has lost, where it is certain."""

import re
from collections.abc import Sequence

_ESCAPES = {
    "``": '"',
    "''": '"',
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
}
_JOINS_LEFT = re.compile(r"[.,;:!?…)\]}”»]+|n['’]t|['’](?:s|m|d|re|ve|ll)", re.IGNORECASE)
_JOINS_RIGHT = re.compile(r"[(\[{“‘«¿¡]+")
_CLITIC = re.compile(r"s|t|m|d|re|ve|ll", re.IGNORECASE)
_APOSTROPHES = {"'", "’"}
_CURRENCIES = {"$", "£", "€", "₹", "¥"}
# Words that Penn Treebank tokenizers cut in two.
_HALVES = {("gon", "na"), ("wan", "na"), ("got", "ta"), ("lem", "me"), ("gim", "me")}


def unescape(word: str) -> str:
    """The character that a Penn Treebank token stands for."""
    return _ESCAPES.get(word, word)


def restore_spaces(words: Sequence[str]) -> list[bool]:
    """For each unescaped word, whether a space follows it."""
    joins_left = {i for i, word in enumerate(words) if _JOINS_LEFT.fullmatch(word)}
    joins_right = {i for i, word in enumerate(words) if _JOINS_RIGHT.fullmatch(word)}
    single_quotes = []
    for i, word in enumerate(words):
        before = words[i - 1] if i else ""
        after = words[i + 1] if i + 1 < len(words) else ""
        if word in _CURRENCIES and after[:1].isdigit():
            joins_right.add(i)
        elif (word == "%" and before[-1:].isdigit()) or (before.lower(), word.lower()) in _HALVES:
            joins_left.add(i)
        elif word in _APOSTROPHES and before[-1:].isalnum() and _CLITIC.fullmatch(after):
            joins_left.add(i)
            joins_right.add(i)
        elif word == "’":
            joins_left.add(i)
        elif word == "'":
            single_quotes.append(i)
    double_quotes = [i for i, word in enumerate(words) if word == '"']
    for quotes in (single_quotes, double_quotes):
        opening, closing = _pair_quotes(words, quotes)
        joins_right.update(opening)
        joins_left.update(closing)
    last = len(words) - 1
    return [i < last and i not in joins_right and i + 1 not in joins_left for i in range(last + 1)]


def _pair_quotes(words: Sequence[str], quotes: list[int]) -> tuple[list[int], list[int]]:
    """The opening and the closing ones. An unpaired mark in mid-sentence is neither."""
    if len(quotes) % 2 == 0:
        return quotes[::2], quotes[1::2]
    first, last = quotes[0], quotes[-1]
    is_final = all(_JOINS_LEFT.fullmatch(word) for word in words[last + 1 :])
    is_possessive = words[last] == "'" and last > 0 and words[last - 1].endswith("s")
    return [first] if first == 0 else [], [last] if is_final or is_possessive else []
