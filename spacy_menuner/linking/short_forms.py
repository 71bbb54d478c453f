"""Mentions that point back to a fuller one: "the lamb", after "lamb rogan josh"."""

import re
from collections.abc import Mapping
from typing import Generic, TypeVar

from .naming import describe
from .shape import Shape, shape_of

Answer = TypeVar("Answer")

_DEFINITE = re.compile(r"\b(?:the|this|that|these|those|their|my|our)\s+\Z", re.IGNORECASE)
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
        """All that the mention may point to. If it names an item itself, it needs its article."""
        if not self._shapes:
            return []
        short = shape_of(text[start:end])
        fuller = {
            answer: shape
            for answer, shape in self._shapes.items()
            if short.main and short.main <= shape.main and short.main | short.light < _all(shape)
        }
        if not fuller:
            return []
        if _DEFINITE.search(text, max(0, start - 10), start):
            return list(fuller) if not is_item or len(short.main) == 1 else []
        if is_item:
            return []
        if _SUBJECT.match(text, end):
            return list(fuller)
        return _of_the_same_form(short, fuller) if describe(text[start:end]).id else []


def _all(shape: Shape) -> frozenset[str]:
    return shape.main | shape.light


def _of_the_same_form(short: Shape, fuller: Mapping[Answer, Shape]) -> list[Answer]:
    if not short.form:
        return []
    return [a for a, shape in fuller.items() if shape.form and shape.form.term == short.form.term]
