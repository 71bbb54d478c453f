"""Choosing the text column by its number, in a table that may have no header."""

import re
from collections import Counter
from collections.abc import Sequence

from ..days import parse_day
from .names import are_counts, matching

_PLACE = re.compile(r"(?:column ?)?([0-9]{1,5})", re.IGNORECASE)
_LONGEST_NAME = 60


def place_of(column: str | None) -> int | None:
    """The first column is 1."""
    match = _PLACE.fullmatch(column.strip()) if column else None
    return int(match[1]) if match else None


def usual_width(rows: Sequence[Sequence[object]]) -> tuple[int, float]:
    """The commonest number of cells, and the share of rows that have it."""
    count, width = max((count, width) for width, count in Counter(map(len, rows)).items())
    return width, count / len(rows)


def looks_like_data(cells: Sequence[str]) -> bool:
    return any(_is_value(cell) or len(cell) > _LONGEST_NAME for cell in cells)


def is_header(names: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """In doubt it is not, as a name that is read as a review loses nothing."""
    if list(names) == [str(i) for i in range(len(names))]:  # as pandas names them
        return True
    if any(map(_is_value, names)):
        return False
    columns = ([row[i] for row in below if i < len(row) and row[i]] for i in range(len(names)))
    is_above_values = any(
        name and cells and all(map(_is_value, cells))
        for name, cells in zip(names, columns, strict=True)
    )
    return is_above_values or bool(matching(names, None)) or "column 1" in names


def _is_value(cell: str) -> bool:
    return are_counts([cell]) or parse_day(cell) is not None
