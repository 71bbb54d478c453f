"""Writing xlsx, and what does not fit in it."""

from collections.abc import Iterable, Sequence
from datetime import date
from io import BytesIO
from pathlib import Path
from typing import Any

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from ...errors import InputError
from .values import to_text

MAX_ROWS = 1_048_575  # under the header
MAX_COLUMNS = 16_384
MAX_CELL_LENGTH = 32_767
# Past this, a spreadsheet's numbers lose digits.
_MAX_EXACT = 10**15


def write_workbook(draft: Path, names: list[str], rows: Iterable[Sequence[Any]]) -> None:
    """`draft` is from `replacing`, which removes the scratch files that go beside it."""
    options = {
        "constant_memory": True,
        "tmpdir": draft.parent,
        "use_zip64": True,
        "remove_timezone": True,
        "default_date_format": "yyyy-mm-dd hh:mm:ss",
    }
    # On a full disk, a zip that is left open would fail again, with a traceback, as Python exits.
    zipped = BytesIO()
    book = xlsxwriter.Workbook(zipped, options)
    sheet = book.add_worksheet("dishes")
    sheet.freeze_panes(1, 0)
    for x, name in enumerate(names):
        sheet.write_string(0, x, name)
    for y, row in enumerate(rows, start=1):
        for x, value in enumerate(row):
            is_number = isinstance(value, int | float) and abs(value) < _MAX_EXACT
            if is_number or isinstance(value, date):
                failed = sheet.write(y, x, value)
            else:
                failed = (text := to_text(value)) and sheet.write_string(y, x, text)
            if failed:
                raise InputError(f"{names[x]!r} in row {y + 1:,} does not fit in xlsx")
    try:
        book.close()
    except FileCreateError as error:
        raise error.args[0] from None
    draft.write_bytes(zipped.getbuffer())
