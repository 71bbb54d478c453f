"""Finding the header, which may have a title above it.

A title ("Reviews") and a row of data ("review", in a column of types) can both hold a name for
the text column. So the first row with such a name is the header, unless the table's shape shows
it to be a title.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from .names import matching

Cells = tuple[int, Sequence[Any]]  # with their line
_TOP_ROWS = 20
_NUMBER_OR_DATE = re.compile(r"[-+\d\s.,:/]+")


class Header(NamedTuple):
    line: int
    names: list[str]  # up to the last that is filled
    text_at: int | None
    # A later line that is as likely to be the header.
    rival: int | None = None
    # The empty columns to the left of the table.
    margin: int = 0

    @property
    def filled(self) -> int:
        return sum(map(bool, self.names))

    def cell(self, index: int | None) -> str:
        return self.names[index] if index is not None and index < len(self.names) else ""


def find_header(rows: Iterable[Cells], column: str | None) -> Header | None:
    filled = (row for row in rows if not is_empty(row[1]))
    top = [_as_header(line, cells, column) for line, cells in islice(filled, _TOP_ROWS)]
    header = None
    for index, row in enumerate(top):
        if row.text_at is None:
            continue
        below = [other for other in top[index + 1 :] if other.names != row.names]
        if header is None or _is_title(header, row, top[index - 1], below):
            header = row
        elif _is_rival(header, row, top[index - 1], below):
            header = header._replace(rival=row.line)
    if header is None:
        # Only to show the user the choices.
        return max(top, key=lambda row: row.filled > 1, default=None)
    table = [row for row in top if row.line >= header.line]
    margin = min(next(i for i, name in enumerate(row.names) if name) for row in table)
    return header._replace(margin=margin)


def is_empty(cells: Sequence[Any]) -> bool:
    return all(cell is None or not str(cell).strip() for cell in cells)


def _as_header(line: int, cells: Sequence[Any], column: str | None) -> Header:
    names = ["" if cell is None else str(cell).strip() for cell in cells]
    while not names[-1]:
        names.pop()
    found = matching(names, column)
    return Header(line, names, names.index(found[0]) if found else None)


def _is_title(upper: Header, row: Header, previous: Header, below: list[Header]) -> bool:
    if len(upper.names) == 1 and row.filled > 1:
        return True
    if _is_data(row, below):
        return False
    if upper.filled == 1:
        return row.filled > 1 or previous is upper
    widths = [len(other.names) for other in below]
    wider = sum(width > len(upper.names) for width in widths)
    return len(row.names) > len(upper.names) and 2 * wider > len(widths)


def _is_rival(upper: Header, row: Header, previous: Header, below: list[Header]) -> bool:
    if row.names == upper.names or _is_data(row, below):
        return False
    if row.text_at == upper.text_at:
        # Is there an empty row above it, as under a title?
        return row.line > previous.line + 1 and row.filled == upper.filled
    return _spaces(below, row.text_at) > _spaces([row, *below], upper.text_at)


def _is_data(row: Header, below: list[Header]) -> bool:
    """A header holds no number, and its names do not come again as values."""
    name = row.cell(row.text_at)
    recurs = any(other.cell(row.text_at) == name for other in below)
    return recurs or any(map(_NUMBER_OR_DATE.fullmatch, row.names))


def _spaces(rows: list[Header], index: int | None) -> int:
    """How much a column looks like prose."""
    return sum(row.cell(index).count(" ") for row in rows)
