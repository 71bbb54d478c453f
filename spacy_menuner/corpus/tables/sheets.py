"""Opening an xlsx file, which may be damaged or past a limit."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import openpyxl

from ...errors import InputError
from .header import Cells

_MAX_ROWS = 1_048_576
_MAX_MEGABYTES = 4_000
# A workbook of any size may hold this much that is packed more tightly than the ratio.
_MAX_DENSE_MEGABYTES = 20
_MAX_RATIO = 200
# What openpyxl lets through. Both XML parsers raise a SyntaxError.
_DAMAGE = (
    *(BadZipFile, EOFError, zlib.error, OSError, RuntimeError),
    *(SyntaxError, LookupError, TypeError, ValueError, AttributeError),
)


def check_unpacked_size(path: Path) -> None:
    """By the zip's own list, as no more than that is ever unpacked."""
    try:
        with ZipFile(path) as file:
            parts = file.infolist()
    except BadZipFile as error:
        problem = "not an xlsx workbook, or one that is damaged or has a password"
        raise InputError(f"{path}: {problem}") from error
    dense = [part for part in parts if part.file_size > _MAX_RATIO * part.compress_size]
    size = sum(part.file_size for part in parts) / 1e6
    if size > _MAX_MEGABYTES:
        limit = f"{_MAX_MEGABYTES:,} MB"
    elif sum(part.file_size for part in dense) / 1e6 > _MAX_DENSE_MEGABYTES:
        limit = f"{_MAX_RATIO} times its packed size"
    else:
        return
    raise InputError(f"{path}: the workbook unpacks to {size:,.0f} MB; the limit is {limit}")


@contextmanager
def opened(path: Path, *, formulas: bool = False) -> Iterator[Any]:
    """Damage may come to light anywhere in the block, as sheets are read bit by bit."""
    try:
        with path.open("rb") as file:
            yield openpyxl.load_workbook(file, read_only=True, data_only=not formulas)
    except InputError:
        raise
    except _DAMAGE as error:
        reason = str(error).partition("\n")[0]
        raise InputError(f"{path}: the workbook is damaged ({reason})") from error


def sheet_rows(path: Path, sheet: Any) -> Iterator[Cells]:
    # Some programs record a wrong size, which would cut rows off.
    sheet.reset_dimensions()
    for number, cells in enumerate(sheet.iter_rows(), start=1):
        if number > _MAX_ROWS:
            problem = f"sheet {sheet.title!r} goes past the limit of {_MAX_ROWS:,} rows"
            raise InputError.at(path, number, problem)
        if cells:
            yield number, cells
