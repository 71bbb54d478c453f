"""Whether opinion words are plainly about a dish.

The model also marks words that are about the dish beside it, or about the visit. They may stand
in a review's marks, but a point that is counted from them would mislead.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from .passages import BREAK, Span

_NEAR = 50
_IN_A_LIST = re.compile(r"(?:[\s,/&+]|\b(?:and|n|or|the|their)\b)*", re.IGNORECASE)
_POINTS_BACK = re.compile(r"(?:it|its|they|this|these|both|everything|all)\b", re.IGNORECASE)
_OTHER_SUBJECT = re.compile(
    r"\b(?:service|staff|ambi[ae]nce|place|delivery|music)\b", re.IGNORECASE
)


def is_about(text: str, dish: Span, opinion: Span, others: Sequence[Span]) -> bool:
    """`others` are the review's other dishes, in order."""
    start, end = min(dish[1], opinion[1]), max(dish[0], opinion[0])
    between = [other for other in others if start <= other[0] and other[1] <= end]
    # One verdict may serve a whole list, and then it is as near as the list's end.
    listed = sorted([dish, *between])
    if not all(_IN_A_LIST.fullmatch(text, a[1], b[0]) for a, b in pairwise(listed)):
        return False
    start, end = (listed[-1][1], end) if dish < opinion else (start, listed[0][0])
    if end - start > _NEAR or _OTHER_SUBJECT.search(text, start, end):
        return False
    # In "naan and cold soup", the word belongs to the dish that follows it.
    if dish < opinion and any(text[opinion[1] : first] == " " for first, _ in others):
        return False
    stops = [stop for stop in BREAK.finditer(text, start, end + 2) if stop.end() <= end]
    if not stops:
        return True
    points_back = stops[0].end() == end or bool(_POINTS_BACK.match(text, stops[0].end()))
    return dish < opinion and len(stops) == 1 and points_back
