"""Knowing the reviews that must not be trained on by short hashes, as their text is not ours."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from ..errors import InputError, quote
from .files import read_lines
from .overlap import letters

_DIGITS = 10
_HASH = re.compile(f"[0-9a-f]{{{_DIGITS}}}")
# With fewer letters, many guests write the same.
_MIN_REVIEW, _MIN_PART = 20, 40
_STOP = re.compile(r"[.!?]")


def hashes(review: str, *, sentences: bool = True) -> set[str]:
    """Of the whole, each paragraph and each sentence, whatever their case and spacing."""
    lines = [list(map(letters, _STOP.split(line))) for line in review.splitlines()]
    paragraphs = list(map("".join, lines))
    keys = {
        key for key in chain(paragraphs, *(lines if sentences else ())) if len(key) >= _MIN_PART
    }
    if len(whole := "".join(paragraphs)) >= _MIN_REVIEW:
        keys.add(whole)
    return {hashlib.sha256(key.encode()).hexdigest()[:_DIGITS] for key in keys}


def without_held_out(reviews: Iterable[str], path: Path) -> Iterator[str]:
    """It says how many it left out."""
    held, count = set(_read(path)), 0
    for review in reviews:
        if held.isdisjoint(hashes(review)):
            yield review
        else:
            count += 1
    if count:
        print(f"Left out {count:,} reviews that {path} holds out")


def _read(path: Path) -> Iterator[str]:
    for number, line in read_lines(path):
        if _HASH.fullmatch(digest := line.strip().lower()):
            yield digest
        elif digest:
            problem = f"expected a hash of {_DIGITS} hexadecimal digits, found {quote(line)}"
            raise InputError.at(path, number, problem)
