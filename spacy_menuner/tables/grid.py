"""From rows of cells, under a header that may have a title above it, to named fields."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError, quote
from .names import find_column, matching
from .row import Row

Cells = tuple[int, Sequence[Any]]  # with their line
_TOP_ROWS = 20


class Header(NamedTuple):
    """The greatest is the likeliest."""

    has_text_column: bool
    width: int
    minus_line: int
    names: list[str]


def find_header(rows: Iterable[Cells], column: str | None) -> Header | None:
    headers = []
    for line, cells in islice((row for row in rows if not _is_empty(row[1])), _TOP_ROWS):
        names = ["" if cell is None else str(cell).strip() for cell in cells]
        headers.append(Header(bool(matching(names, column)), sum(map(bool, names)), -line, names))
    if named := [header for header in headers if header.has_text_column]:
        return max(named)
    # Only to show the user the choices.
    return max(headers, key=lambda header: header.width > 1, default=None)


def named_rows(
    rows: Iterable[Cells], header: Header, column: str | None, path: Path, missing: object
) -> Iterator[Row]:
    """`missing` fills a row that ends early."""
    names = _names(header, path)
    text_column = find_column(names, column, path, _line(header))
    for line, cells in rows:
        # In a table of one column, an empty cell is an empty review.
        if line <= _line(header) or (_is_empty(cells) and (len(names) > 1 or list(cells) != [""])):
            continue
        if not _is_empty(extra := cells[len(names) :]):
            problem = (
                f"expected {len(names)} cells as in the header, but {quote(str(extra[0]))} is "
                "past them; a cell that holds the separator needs quotes"
            )
            raise InputError.at(path, line, problem)
        padded = [*cells, *[missing] * len(names)]
        yield Row(path, line, dict(zip(names, padded, strict=False)), text_column)


def _names(header: Header, path: Path) -> list[str]:
    last = max(i for i, name in enumerate(header.names) if name)
    names = [name or f"column {i}" for i, name in enumerate(header.names[: last + 1], start=1)]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise InputError.at(path, _line(header), f"two columns are named {repeated[0]!r}")
    return names


def _line(header: Header) -> int:
    return -header.minus_line


def _is_empty(cells: Sequence[Any]) -> bool:
    return all(cell is None or not str(cell).strip() for cell in cells)
