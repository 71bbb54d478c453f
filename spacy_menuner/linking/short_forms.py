"""Mentions that point back to a fuller one: "the lamb", after "lamb rogan josh"."""

import re
from typing import Generic, TypeVar

from .shape import Shape, shape_of

Answer = TypeVar("Answer")

_DEFINITE = re.compile(r"\b(?:the|this|that|these|those|their|my|our)\s+\Z", re.IGNORECASE)
_NEW_SENTENCE = re.compile(r"[.!?]\s*\Z")
_IN_A_LIST = re.compile(r"[,\n-]\s*\Z")
_SUBJECT = re.compile(r"\s+(?:was|were|is|are|had|tasted|tastes|itself)(?:n['’]?t)?\b", re.I)
_MAX_REMEMBERED = 50


class Earlier(Generic[Answer]):
    """The fuller mentions of one review so far, each with its answer."""

    def __init__(self) -> None:
        self._shapes: dict[Answer, Shape] = {}

    def add(self, mention: str, answer: Answer) -> None:
        shape = shape_of(mention)
        if len(shape.main) > 1 or shape.light:
            self._shapes[answer] = shape
            if len(self._shapes) > _MAX_REMEMBERED:
                del self._shapes[next(iter(self._shapes))]

    def meant_by(self, text: str, start: int, end: int, *, is_item: bool) -> list[Answer]:
        """All that the mention may point to. `is_item` says that a menu has that very name."""
        short = shape_of(text[start:end])
        fuller = {
            answer: shape for answer, shape in self._shapes.items() if _shortens(short, shape)
        }
        if not fuller:
            return []
        before = text[max(0, start - 10) : start]
        is_definite = _DEFINITE.search(before)
        if is_item:
            return list(fuller) if is_definite and len(short.main) == 1 else []
        if is_definite or _SUBJECT.match(text, end):
            return list(fuller)
        if len(short.main) == 1 and _NEW_SENTENCE.search(before):
            return list(fuller)
        # With nothing to mark it, only the same sort of dish, and not as the next of a list.
        if not short.form or (len(short.main) > 1 and _IN_A_LIST.search(before)):
            return []
        return [a for a, shape in fuller.items() if shape.form and shape.form.term in short.main]


def _shortens(short: Shape, full: Shape) -> bool:
    """After coffee cake, "the coffee" is still a drink."""
    return (
        bool(short.main)
        and short.main <= full.main
        and short.main | short.light < full.main | full.light
        and (short.kind in (full.kind, "ingredient", None) or full.kind is None)
    )
