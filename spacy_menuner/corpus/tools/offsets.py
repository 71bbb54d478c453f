"""Offsets as a browser counts them: an emoji may be two characters, and a CR LF one."""

import re
from collections.abc import Iterator
from itertools import product

from ...errors import quote
from .work import Mark, Work


def recounted(work: Work) -> list[Mark]:
    """By the way of counting that puts the most spans on their words."""
    marks = max(_readings(work), key=lambda marks: sum(_fits(mark, work.text) for mark in marks))
    for given, mark in zip(work.marks, marks, strict=True):
        place = f"{given.start} to {given.end}"
        if not 0 <= mark.start <= mark.end <= len(work.text):
            raise ValueError(f"{place}, in a text of {len(work.text)} characters")
        if mark.words and not _fits(mark, work.text):
            found = quote(work.text[mark.start : mark.end])
            raise ValueError(f"{found} at {place}, in place of {quote(mark.words)}")
    return marks


def _readings(work: Work) -> Iterator[list[Mark]]:
    yield list(work.marks)
    for is_wide, is_joined in list(product((False, True), repeat=2))[1:]:
        places: list[int] = []
        for match in re.finditer("\r\n|." if is_joined else ".", work.text, re.DOTALL):
            places += [match.start()] * (2 if is_wide and match[0] > "\uffff" else 1)
        places.append(len(work.text))
        if all(0 <= mark.start <= mark.end < len(places) for mark in work.marks):
            yield [
                mark._replace(start=places[mark.start], end=places[mark.end]) for mark in work.marks
            ]


def _fits(mark: Mark, text: str) -> bool:
    words = text[mark.start : mark.end]
    if mark.words:
        return words.split() == mark.words.split()
    # Two letters together are the middle of a word.
    edges = (text[edge - 1 : edge + 1] for edge in (mark.start, mark.end))
    is_whole = not any(len(pair) == 2 and pair.isalnum() for pair in edges)
    return is_whole and mark.end <= len(text) and words == words.strip()
