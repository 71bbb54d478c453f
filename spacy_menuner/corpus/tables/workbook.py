"""Reading xlsx: choosing the sheet, and the values of its cells."""

import re
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from openpyxl.cell.read_only import EmptyCell
from openpyxl.utils.escape import unescape

from ...errors import InputError, quote
from .grid import Grid
from .header import Cells, Header, find_header
from .names import NoColumnError
from .row import Row, Rows
from .sheets import check_unpacked_size, opened, sheet_rows


def open_workbook(path: Path, column: str | None, sheet: str | None) -> Rows:
    """The sheet is the named one, or else the only one that has the text column."""
    check_unpacked_size(path)
    with opened(path) as book:
        titles = [page.title for page in book.worksheets]
        wanted = [title for title in titles if (sheet or title).casefold() == title.casefold()]
        found = {title: find_header(_values(path, book[title]), column) for title in wanted}
    headers = {title: header for title, header in found.items() if header}
    choices = [title for title, header in headers.items() if header.text_at is not None]
    if not headers:
        problem = f"found no sheet {'with rows' if wanted else f'named {sheet!r}'}"
        raise NoColumnError(f"{path}: {problem}; name one with --sheet: {titles}")
    if len(choices) > 1:
        raise InputError(f"{path}: several sheets have reviews; name one with --sheet: {choices}")
    title = (choices or list(headers))[0]
    grid = Grid.under(headers[title], column, path)

    def rows() -> Iterator[Row]:
        with opened(path) as book:
            yield from grid.rows(_computed(path, book[title], headers[title]), missing=None)

    return rows


def _values(path: Path, sheet: Any) -> Iterator[Cells]:
    for number, cells in sheet_rows(path, sheet):
        yield number, [_value(cell) for cell in cells]


def _computed(path: Path, sheet: Any, header: Header) -> Iterator[Cells]:
    """Like `_values`, but a formula that no spreadsheet has computed is refused."""
    # Only a second reading shows formulas, so it is made only as far as a cell is in doubt.
    with closing(_formulas(path, sheet.title)) as formulas:
        for number, cells in sheet_rows(path, sheet):
            doubts = [i for i, cell in enumerate(cells) if _is_in_doubt(cell, i == header.text_at)]
            if doubts and number >= header.line:
                written = next(row for line, row in formulas if line == number)
                if cell := next((written[i] for i in doubts if written[i].data_type == "f"), None):
                    formula = quote(str(getattr(cell.value, "text", cell.value)))
                    problem = (
                        f"cell {cell.coordinate} of sheet {sheet.title!r} holds the formula "
                        f"{formula} with no saved value; open the file in a spreadsheet and save it"
                    )
                    raise InputError.at(path, number, problem)
            yield number, [_value(cell) for cell in cells]


def _formulas(path: Path, title: str) -> Generator[Cells, None, None]:
    with opened(path, formulas=True) as book:
        yield from sheet_rows(path, book[title])


def _is_in_doubt(cell: Any, is_review: bool) -> bool:
    if cell.value is None:
        # "str" marks a formula that gave an empty text.
        return cell.data_type != "str" and not isinstance(cell, EmptyCell)
    # Some programs save 0 for every formula.
    return is_review and cell.value == 0


def _value(cell: Any) -> Any:
    if isinstance(cell.value, str):
        return unescape(cell.value)
    if type(cell.value) is int and re.fullmatch("00+", cell.number_format):
        return str(cell.value).zfill(len(cell.number_format))  # 7, shown as 007
    return cell.value
