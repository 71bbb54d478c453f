"""What each tool's record comes to."""

import json
import re
from collections.abc import Hashable, Sequence
from typing import NamedTuple


class Mark(NamedTuple):
    start: int
    end: int
    label: str
    id: Hashable = None
    # The words, where the tool repeats them.
    words: str | None = None
    polarities: tuple[str, ...] = ()


class Relation(NamedTuple):
    ids: tuple[Hashable, Hashable]
    labels: Sequence[str]


class Work(NamedTuple):
    """What one annotator made of one text."""

    text: str
    marks: Sequence[Mark] = ()
    relations: Sequence[Relation] = ()
    annotator: str = ""
    # Why it is no gold, if it is not.
    flaw: str | None = None
    # It has no span, and nothing shows that anyone read it.
    is_untouched: bool = False
    # Chosen over the other annotators' work.
    is_curated: bool = False

    def checked(self) -> "Work":
        """With whole numbers for offsets, which a table may have made 14.0 or "14"."""
        if not isinstance(self.text, str):
            raise ValueError(f"{json.dumps(self.text)} in place of the text")
        self.text.encode()  # it holds no half of an emoji
        marks = [m._replace(start=_offset(m.start), end=_offset(m.end)) for m in self.marks]
        return self._replace(marks=marks)


def _offset(value: object) -> int:
    if not (match := re.fullmatch(r"(-?\d+)(\.0)?", str(value).strip())):
        raise ValueError(f"{json.dumps(value)} in place of an offset")
    return int(match[1])
