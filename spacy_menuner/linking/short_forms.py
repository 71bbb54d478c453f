"""Mentions that point back to a fuller one: "the lamb", after "lamb rogan josh"."""

import re
from typing import Generic, TypeVar

from .shape import Shape, shape_of, terms_of

Answer = TypeVar("Answer")

_DEFINITE = re.compile(r"\b(?:the|this|that|these|those|their|my|our)\s+\Z", re.IGNORECASE)
_NEW_SENTENCE = re.compile(r"[.!?]\s*\Z")
_IN_A_LIST = re.compile(r"[,\n-]\s*\Z")
_SUBJECT = re.compile(r"\s+(?:was|were|is|are|had|tasted|tastes|itself)(?:n['’]?t)?\b", re.I)
# Of the food at large: I love steak, a steak fanatic.
_ANY = re.compile(r"\b(?:an?|any|(?:an)?other|like|love|hate|prefer|f[ao]nd? of)\s+\Z", re.I)
_OF_ITS_KIND = re.compile(r"[ -](?:fan|fanatic|lover|addict|snob|person|place|joint)s?\b", re.I)
_MAX_REMEMBERED = 50


class Earlier(Generic[Answer]):
    """The mentions of one review so far, but for short forms, each with its answer."""

    def __init__(self) -> None:
        self._mentions: dict[str, Answer] = {}

    def add(self, mention: str, answer: Answer) -> None:
        self._mentions[mention] = answer
        if len(self._mentions) > _MAX_REMEMBERED:
            del self._mentions[next(iter(self._mentions))]

    def meant_by(self, text: str, start: int, end: int, *, is_item: bool) -> list[Answer]:
        """All that the mention may point to. `is_item` says that a menu has that very name."""
        mention = text[start:end].lower()
        if not (longer := [name for name in self._mentions if terms_of(mention) < terms_of(name)]):
            return []
        short = shape_of(mention)
        fuller = {self._mentions[n]: shape_of(n) for n in longer if _shortens(short, shape_of(n))}
        before = text[max(0, start - 10) : start]
        if not fuller or _ANY.search(before) or _OF_ITS_KIND.match(text, end):
            return []
        is_definite = _DEFINITE.search(before)
        if is_item:
            return list(fuller) if is_definite and len(short.main) == 1 else []
        if is_definite or _SUBJECT.match(text, end):
            return list(fuller)
        if len(short.main) == 1 and _NEW_SENTENCE.search(before):
            return list(fuller)
        # With nothing to mark it, only the same sort of dish, and not as the next of a list.
        if not short.form or _IN_A_LIST.search(before):
            return []
        return [a for a, shape in fuller.items() if shape.form and shape.form.term in short.main]


def _shortens(short: Shape, full: Shape) -> bool:
    """After coffee cake, "the coffee" is still a drink."""
    return (
        bool(short.main)
        and short.main <= full.main
        and (short.kind in (full.kind, "ingredient", None) or full.kind is None)
    )
