"""Spotting likely entities in raw text, with no model."""

import re
from collections import Counter
from collections.abc import Iterable

from spacy.tokens import Doc

_WORD = re.compile(r"[^\W\d_]{2,}")


class NameWords:
    """The words that a corpus has inside entities at least `share` of the time, in any case."""

    def __init__(self, docs: Iterable[Doc], share: float = 0.5) -> None:
        everywhere: Counter[str] = Counter()
        inside: Counter[str] = Counter()
        for doc in docs:
            everywhere.update(_WORD.findall(doc.text.lower()))
            inside.update(word for name in doc.ents for word in _WORD.findall(name.text.lower()))
        self.words = {word for word, count in inside.items() if count >= share * everywhere[word]}

    def find(self, text: str) -> list[tuple[int, int]]:
        """The start and end of each such word."""
        return [match.span() for match in _WORD.finditer(text) if match[0].lower() in self.words]
