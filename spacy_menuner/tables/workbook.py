"""Reading xlsx."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import openpyxl
from openpyxl.utils.escape import unescape

from ..errors import InputError
from .grid import Cells, find_header, named_rows
from .row import Row, Rows


def open_workbook(path: Path, column: str | None, sheet: str | None) -> Rows:
    """The sheet is the named one, or else the only one that has the text column."""
    with _opened(path) as book:
        titles = [page.title for page in book.worksheets]
        wanted = [title for title in titles if (sheet or title).casefold() == title.casefold()]
        headers = {t: header for t in wanted if (header := find_header(_cells(book[t]), column))}
    choices = [title for title, header in headers.items() if header.has_text_column]
    if not headers or len(choices) > 1:
        problem = "several sheets have reviews" if choices else "found no sheet with rows"
        raise InputError(f"{path}: {problem}; name one with --sheet: {choices or titles}")
    title = (choices or list(headers))[0]

    def rows() -> Iterator[Row]:
        with _opened(path) as book:
            yield from named_rows(_cells(book[title]), headers[title], column, path, missing=None)

    return rows


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        book = openpyxl.load_workbook(path, read_only=True, data_only=True)
    except (BadZipFile, KeyError) as error:
        raise InputError(f"{path}: not an xlsx workbook, or one with a password") from error
    with closing(book):
        yield book


def _cells(sheet: Any) -> Iterator[Cells]:
    # Some programs record a wrong size, which would cut rows off.
    sheet.reset_dimensions()
    for number, row in enumerate(sheet.iter_rows(), start=1):
        yield number, [_value(cell) for cell in row]


def _value(cell: Any) -> Any:
    if isinstance(cell.value, str):
        return unescape(cell.value)
    if type(cell.value) is int and re.fullmatch("00+", cell.number_format):
        return str(cell.value).zfill(len(cell.number_format))  # 7, shown as 007
    return cell.value
