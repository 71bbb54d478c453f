"""Reading CSV and TSV."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...errors import InputError
from ..files import MAX_LINE_LENGTH, content_suffix, read_lines
from .grid import Grid
from .header import Cells, Header, find_header
from .names import NoColumnError
from .row import Rows


def open_delimited(path: Path, column: str | None) -> Rows:
    """The separator is the one that gives a header with the text column, and the most columns."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_LENGTH))
    separators = "\t,;|" if content_suffix(path) == ".tsv" else ",;\t|"
    headers = {
        mark: header
        for mark in separators
        if (header := find_header(_cells(path, delimiter=mark, skipinitialspace=True), column))
    }
    if not headers:
        raise NoColumnError(f"{path}: the file is empty")
    separator = max(headers, key=lambda separator: _likelihood(headers[separator]))
    header = headers[separator]
    grid = Grid.under(header, column, path)
    is_bare = separator == "\t" and _is_bare(path, header)
    dialect = {
        "delimiter": separator,
        "quoting": csv.QUOTE_NONE if is_bare else csv.QUOTE_MINIMAL,
        "skipinitialspace": _is_spaced(path, separator, header),
    }
    return lambda: grid.rows(_cells(path, strict=True, **dialect), missing="")


def _likelihood(header: Header) -> tuple[bool, float, int, int]:
    return header.text_at is not None, header.evenness, header.filled, -header.line


def _is_spaced(path: Path, separator: str, header: Header) -> bool:
    """Under a header typed as `id, text`, the space after a separator is no part of a cell."""
    rows = _cells(path, delimiter=separator)
    names = next((cells for line, cells in rows if line == header.line), [])
    return any(name.startswith(" ") and name.strip() for name in names[1:])


def _is_bare(path: Path, header: Header) -> bool:
    """Many programs write TSV with no quoting, so a review may start with a quote of its own."""
    try:
        for _ in _cells(path, delimiter="\t", strict=True):
            pass
    except InputError:
        rows = _cells(path, delimiter="\t", quoting=csv.QUOTE_NONE)
        widths = {len(cells) for line, cells in rows if cells and line >= header.line}
        return len(widths) == 1
    return False


def _cells(path: Path, **dialect: Any) -> Iterator[Cells]:
    lines = read_lines(path, keep_ends=True, keep_nul=True)
    reader = csv.reader((line for _, line in lines), **dialect)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        problem = f"a quote in this row is not closed, or not doubled inside a cell ({error})"
        # Under a wrong separator, any text may look like that.
        if dialect.get("strict"):
            raise InputError.at(path, line, problem) from error
