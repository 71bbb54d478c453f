"""Reading CSV and TSV."""

import csv
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..files import MAX_LINE_LENGTH, content_suffix, read_lines
from .grid import Cells, Header, find_header, named_rows
from .row import Rows


def open_delimited(path: Path, column: str | None) -> Rows:
    """The separator is the one that gives a header with the text column, and the most columns."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_LENGTH))
    separators = "\t,;|" if content_suffix(path) == ".tsv" else ",;\t|"
    headers = {
        separator: header
        for separator in separators
        if (header := find_header(_cells(path, delimiter=separator, strict=False), column))
    }
    if not headers:
        raise InputError(f"{path}: the file is empty")
    separator = max(headers, key=lambda separator: headers[separator][:3])
    header = headers[separator]
    quoting = csv.QUOTE_NONE if separator == "\t" and _is_bare(path, header) else csv.QUOTE_MINIMAL
    cells = partial(_cells, path, delimiter=separator, quoting=quoting, strict=True)
    return lambda: named_rows(cells(), header, column, path, missing="")


def _is_bare(path: Path, header: Header) -> bool:
    """Many programs write TSV with no quoting, so a review may start with a quote of its own."""
    try:
        for _ in _cells(path, delimiter="\t", strict=True):
            pass
    except InputError:
        rows = _cells(path, delimiter="\t", quoting=csv.QUOTE_NONE)
        width = len(header.names)
        return all(len(cells) in (0, width) for line, cells in rows if line > -header.minus_line)
    return False


def _cells(path: Path, **dialect: Any) -> Iterator[Cells]:
    reader = csv.reader((line for _, line in read_lines(path, keep_ends=True)), **dialect)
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
