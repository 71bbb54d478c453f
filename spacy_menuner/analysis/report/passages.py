"""The stretch of a review to quote for a dish.

Every mention needs one, and a tokenizer would take longer than the rest of the report. A quote
need not be one of the model's sentences, so a pattern finds where it may begin and end.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

Span = tuple[int, int]

# It opens with one class of characters, which `re` finds far sooner than a choice.
BREAK = re.compile(
    r"[.!?\n\r](?:(?<=[\n\r])\s*|(?<!\bRs\.)(?<!\bMr\.)[.!?]*[)\"”]*(?:\s+|(?=[A-Z][a-z])))"
)
_CONTEXT = 90
# An opinion that is further from its dish is not quoted with it.
_REACH = 160


class Passage(NamedTuple):
    start: int
    end: int
    # Whether it begins, and whether it ends, within a sentence.
    is_cut_before: bool
    is_cut_after: bool

    def shown(self, text: str) -> str:
        words = " ".join(text[self.start : self.end].split())
        return "… " * self.is_cut_before + words + " …" * self.is_cut_after


def passage(text: str, dish: Span, opinions: Iterable[Span]) -> Passage:
    near = [dish, *(o for o in opinions if o[0] > dish[0] - _REACH and o[1] < dish[1] + _REACH)]
    first, last = min(start for start, _ in near), max(end for _, end in near)
    low, high = max(0, first - _CONTEXT), last + _CONTEXT
    # The search runs one word on, as a break may depend on the letters after it.
    starts = [m.end() for m in BREAK.finditer(text, low, first + 2) if m.end() <= first]
    is_cut_before = not starts and low > 0
    if is_cut_before:
        low = text.find(" ", low, first) + 1 or first
    stop = BREAK.search(text, last, high)
    is_cut_after = not stop and high < len(text)
    if is_cut_after:
        high = max(last, text.rfind(" ", last, high))
    start, end = starts[-1] if starts else low, stop.end() if stop else high
    words = text[start:end]
    start, end = start + len(words) - len(words.lstrip()), start + len(words.rstrip())
    return Passage(start, end, is_cut_before, is_cut_after)
