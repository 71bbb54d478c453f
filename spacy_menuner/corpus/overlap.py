"""Recognising the text of a dev or test set in other text."""

import re
from collections.abc import Iterable, Iterator

_RUN_LENGTH = 8
_APOSTROPHES = re.compile("['’`]")
_WORD = re.compile(r"[^\W_]+")


class Overlap:
    """`text in overlap` if it is one of the given texts, or shares eight words in a row with one.

    Letter case, punctuation and spacing are ignored.
    """

    def __init__(self, texts: Iterable[str]) -> None:
        self._runs = {run for text in texts for run in _runs(text)}

    def __contains__(self, text: str) -> bool:
        return not self._runs.isdisjoint(_runs(text))


def letters(text: str) -> str:
    """What two spellings of a text have in common: its letters and digits, in lower case."""
    return "".join(_WORD.findall(text)).lower()


def _runs(text: str) -> Iterator[str]:
    words = _WORD.findall(_APOSTROPHES.sub("", text.lower()))
    for start in range(max(1, len(words) - _RUN_LENGTH + 1)):
        yield "".join(words[start : start + _RUN_LENGTH])
