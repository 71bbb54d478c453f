"""From rows of cells under a header to named fields."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import InputError, quote
from .header import Cells, Header, is_empty
from .names import NoColumnError, find_column, listed, matching
from .places import looks_like_data, place_of
from .row import Row


class Grid(NamedTuple):
    path: Path
    header: Header
    names: list[str]
    text_column: str

    @classmethod
    def under(cls, header: Header, column: str | None, path: Path) -> "Grid":
        if header.rival:
            problem = (
                f"rows {header.line} and {header.rival} both look like the header; "
                "name the text column with --column, or remove the title"
            )
            raise InputError.at(path, header.line, problem)
        names = [name or f"column {i}" for i, name in enumerate(header.names, start=1)]
        text_column = _text_column(header, names, column, path)
        if repeated := [name for name, count in Counter(names).items() if count > 1]:
            raise InputError.at(path, header.line, f"two columns are named {repeated[0]!r}")
        return cls(path, header, names, text_column)

    def rows(self, rows: Iterable[Cells], missing: object) -> Iterator[Row]:
        """`missing` fills a row that ends early."""
        width = len(self.names)
        for line, cells in rows:
            if line <= self.header.line or self._is_filler(cells):
                continue
            if not is_empty(cells[width:]):
                raise InputError.at(self.path, line, _too_many(cells, width))
            padded = [*cells, *[missing] * (width - len(cells))]
            start = self.header.margin if is_empty(cells[: self.header.margin]) else 0
            fields = dict(zip(self.names[start:], padded[start:], strict=False))
            yield Row(self.path, line, fields, self.text_column)

    def _is_filler(self, cells: Sequence[Any]) -> bool:
        if len(self.names) == 1:
            # In a table of one column, an empty cell is an empty review.
            return is_empty(cells) and list(cells) != [""]
        # Files that were joined have a header at each seam.
        return is_empty(cells) or list(cells) == self.header.names


def _text_column(header: Header, names: list[str], column: str | None, path: Path) -> str:
    if header.text_at is not None and place_of(column) is not None:
        return names[header.text_at]
    line = max(header.line, 1)
    names = [name for name in names if name not in header.counts]
    if not matching(names, column) and looks_like_data(header.names):
        cells = listed(f"{i} for {quote(cell, 30)}" for i, cell in enumerate(header.names, 1))
        problem = "no column is named for the reviews; if there is no header, give --column"
        raise NoColumnError.at(path, line, f"{problem} {cells}")
    return find_column(names, column, path, line)


def _too_many(cells: Sequence[Any], width: int) -> str:
    extra = next(str(cell) for cell in cells[width:] if not is_empty([cell]))
    problem = f"expected {width} cells as in the header, but {quote(extra)} is past them"
    if spaced := [str(cell) for cell in cells if re.fullmatch(r' +"[^"]*', str(cell))]:
        return f"{problem}; remove the space before the quote in {quote(spaced[0])}"
    return f"{problem}; give its column a name, or put a cell that holds the separator in quotes"
