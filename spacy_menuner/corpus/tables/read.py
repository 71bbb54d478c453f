"""The one reader of reviews: a file in any supported format, or a folder of such files."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ...errors import InputError
from ...extras import require
from ..files import content_suffix, read_lines
from .delimited import open_delimited
from .names import NoColumnError
from .parquet_parts import parquet_parts
from .records import open_cells, open_records
from .row import Row, Rows
from .wide import unfolded
from .yelp import business_file, only_restaurants

if TYPE_CHECKING:
    import pyarrow

_TEXT = (".txt", ".text")
_DELIMITED = (".csv", ".tsv")
_JSON = (".jsonl", ".ndjson", ".json", ".geojson")
_FORMATS = "expected .csv, .tsv, .xlsx, .json, .jsonl, .parquet or .txt"


def open_table(path: Path, column: str | None = None, sheet: str | None = None) -> Rows:
    """`column` holds the reviews. If it is None, the one with a usual name does."""
    column = column or None
    if path.is_file():
        return _open(path, column, sheet)
    opened, left_out = [], []
    for table in _tables(path):
        try:
            opened.append(_open(table, None if content_suffix(table) in _TEXT else column, sheet))
        except NoColumnError as error:
            left_out.append(error)
    if not opened:
        raise left_out[0]
    for reason in left_out:
        print(f"Warning: left out {reason}", file=sys.stderr)
    return partial(_joined, opened)


def table_files(path: Path) -> list[Path]:
    """Every file that `open_table(path)` reads."""
    files = []
    for table in _tables(path):
        files += parquet_parts(table) if table.is_dir() else [table]
        files += filter(None, [business_file(table)])
    return files


def table_schema(path: Path) -> "pyarrow.Schema | None":
    """The columns and their types, where the format records them, as Parquet alone does."""
    if any(file.suffix.lower() != ".parquet" for file in table_files(path)):
        return None
    from .parquet import parquet_schema

    return parquet_schema(path)


def _tables(path: Path) -> list[Path]:
    """A folder's Parquet files are one table, for which the folder stands."""
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise InputError(f"{path}: no such file or folder")
    files = [file for file in sorted(path.iterdir()) if _is_table(file)]
    # Yelp's folder also holds users, tips and check-ins.
    if yelp_reviews := [file for file in files if business_file(file)]:
        return yelp_reviews
    if tables := [path, *files] if parquet_parts(path) else files:
        return tables
    raise InputError(f"{path}: the folder has no file of reviews; {_FORMATS}")


def _is_table(path: Path) -> bool:
    # Excel keeps `~$name.xlsx` beside a workbook that is open.
    is_hidden = path.name.startswith((".", "~$"))
    is_known = content_suffix(path) in (*_TEXT, *_DELIMITED, *_JSON, ".xlsx")
    return is_known and not is_hidden and path.is_file()


def _open(path: Path, column: str | None, sheet: str | None) -> Rows:
    rows = _open_format(path, column, sheet)
    return rows if column else unfolded(rows)


def _open_format(path: Path, column: str | None, sheet: str | None) -> Rows:
    suffix = content_suffix(path)
    if path.is_dir() or path.suffix.lower() == ".parquet":
        require("pyarrow", f"reading {path}")
        from .parquet import open_parquet

        return open_cells(partial(open_parquet, path), column)
    if path.suffix.lower() == ".xlsx":
        # openpyxl is slow to import.
        from .workbook import open_workbook

        return open_cells(partial(open_workbook, path, sheet=sheet), column)
    if suffix in _JSON:
        rows = open_records(path, column)
        return only_restaurants(rows, businesses) if (businesses := business_file(path)) else rows
    if suffix not in (*_DELIMITED, *_TEXT, ""):
        raise InputError(f"{path}: not a file of reviews; {_FORMATS}")
    if suffix in _DELIMITED or column:
        return open_cells(partial(open_delimited, path), column)
    return partial(_text_rows, path)


def _joined(tables: list[Rows]) -> Iterator[Row]:
    name = None
    for rows in tables:
        for row in rows():
            name = name or row.text_column
            yield row.with_text_in(name)


def _text_rows(path: Path) -> Iterator[Row]:
    for number, line in read_lines(path):
        if number == 1 and (line.startswith(('{"', '[{"')) or line.strip() in ("[", "{")):
            raise InputError.at(
                path, number, "this is JSON; give the file the suffix .jsonl or .json"
            )
        if line.strip():
            yield Row(path, number, {"text": line}, "text")
