"""What each tool's record comes to."""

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
