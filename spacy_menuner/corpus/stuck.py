"""A tool that cuts tokens at spaces alone leaves `biryani.` in an entity."""

import re
from collections.abc import Sequence

from spacy.language import Language

_STOPS = re.compile(r"[.,;:!?…]+")
_PAIRS = {"(": ")", "[": "]", "“": "”", '"': '"'}


def stuck_marks(words: Sequence[str], nlp: Language) -> tuple[str, str]:
    """What to take off its first word, and off its last. `B.L.T.` and `dal (veg)` stay."""
    name, before, after = " ".join(words), "", ""
    while (left := _left(name)) or (right := _right(name, nlp)):
        if left:
            name, before = name[1:], before + left
        else:
            name, after = name.removesuffix(right), right + after
    is_part_of_words = len(before) < len(words[0]) and len(after) < len(words[-1])
    return (before, after) if is_part_of_words and name else ("", "")


def _left(name: str) -> str:
    """An opening mark with no partner inside the name."""
    mark = name[:1]
    inside = name[1:].rstrip('.,;:!?…)]”"')
    return mark if mark in _PAIRS and _PAIRS[mark] not in inside else ""


def _right(name: str, nlp: Language) -> str:
    if not name or name[-1].isalnum():
        return ""
    if opening := next((a for a, b in _PAIRS.items() if b == name[-1]), None):
        return "" if opening in name[:-1] else name[-1]
    last = nlp.tokenizer(name)[-1].text
    return last if _STOPS.fullmatch(last) and name.endswith(last) else ""
