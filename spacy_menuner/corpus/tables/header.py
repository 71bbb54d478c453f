"""Finding the header, which may have a title above it.

A title ("Reviews") and a row of data ("review", in a column of types) can both hold a name for
the text column. So the first row with such a name is the header, unless the table's shape shows
it to be a title.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from .names import are_counts, matching, spelt_as
from .places import is_header, place_of, usual_width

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
    # The usual names for the text that stand over numbers.
    counts: tuple[str, ...] = ()
    # Where no name shows the separator to be right: the share of rows that are as wide.
    evenness: float = 1.0

    @property
    def filled(self) -> int:
        return sum(map(bool, self.names))

    def cell(self, index: int | None) -> str:
        return self.names[index] if index is not None and index < len(self.names) else ""


def find_header(rows: Iterable[Cells], column: str | None) -> Header | None:
    filled = (row for row in rows if not is_empty(row[1]))
    cells = list(islice(filled, _TOP_ROWS))
    top = [_as_header(*row, column) for row in cells]
    if top and (place := place_of(column)) is not None:
        return _by_place(top, place, *usual_width([row for _, row in cells]))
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
    header = header._replace(margin=margin)
    return header if column else _without_counts(header, table[1:])


def is_empty(cells: Sequence[Any]) -> bool:
    return all(cell is None or not str(cell).strip() for cell in cells)


def _as_header(line: int, cells: Sequence[Any], column: str | None) -> Header:
    names = ["" if cell is None else str(cell).strip() for cell in cells]
    while not names[-1]:
        names.pop()
    found = matching(names, column)
    return Header(line, names, names.index(found[0]) if found else None)


def _without_counts(header: Header, below: list[Header]) -> Header:
    rows = [row for row in below if row.names != header.names]
    # A workbook may hold 0 for a formula that no spreadsheet has computed.
    counts = tuple(
        name
        for i, name in enumerate(header.names)
        if matching([name], None) and are_counts(row.cell(i).lstrip("0") for row in rows)
    )
    found = matching((name for name in header.names if name not in counts), None)
    return header._replace(counts=counts, text_at=header.names.index(found[0]) if found else None)


def _by_place(top: list[Header], place: int, width: int, evenness: float) -> Header:
    """A header may name a column with a number. If not, the number counts from the left."""
    start = next((i for i, row in enumerate(top) if row.filled > 1 or width == 1), 0)
    first, below = top[start], [row.names for row in top[start + 1 :]]
    named = spelt_as(first.names, str(place))
    others = [name for name in first.names if name not in named]
    if named and (is_header(first.names, below) or is_header(others, [])):
        return first
    if not is_header(first.names, below):
        width = max(width, *(len(row.names) for row in top))
        first = Header(first.line - 1, [f"column {i}" for i in range(1, width + 1)], None)
    text_at = place - 1 if 0 < place <= min(width, len(first.names)) else None
    return first._replace(text_at=text_at, evenness=evenness)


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
