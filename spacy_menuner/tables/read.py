"""Opening a table of reviews in any supported format."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pyarrow

from ..errors import InputError, quote
from ..files import content_suffix, read_json_lines, read_lines
from .delimited import open_delimited
from .names import find_column
from .parquet import open_parquet, parquet_parts, parquet_schema
from .row import Row, Rows
from .workbook import open_workbook


def open_table(path: Path, column: str | None = None, sheet: str | None = None) -> Rows:
    """`column` holds the reviews. If it is None, the one with a usual name does."""
    if path.is_dir() and parquet_parts(path):
        return open_parquet(path, column)
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    match content_suffix(path):
        case ".csv" | ".tsv":
            return open_delimited(path, column)
        case ".txt" if column:
            return open_delimited(path, column)
        case ".txt":
            return partial(_text_rows, path)
        case ".jsonl" | ".ndjson" | ".json":
            return partial(_json_rows, path, column)
        case ".xlsx" if path.suffix.lower() == ".xlsx":
            return open_workbook(path, column, sheet)
        case ".parquet":
            return open_parquet(path, column)
    raise InputError(f"{path}: expected .csv, .tsv, .xlsx, .jsonl, .parquet or .txt")


def table_files(path: Path) -> list[Path]:
    """Every file that `open_table(path)` reads."""
    return parquet_parts(path) if path.is_dir() else [path]


def table_schema(path: Path) -> pyarrow.Schema | None:
    """The columns and their types, where the format records them, as Parquet alone does."""
    files = table_files(path)
    is_parquet = files and all(file.suffix.lower() == ".parquet" for file in files)
    return parquet_schema(path) if is_parquet else None


def _text_rows(path: Path) -> Iterator[Row]:
    for number, line in read_lines(path):
        if line.strip():
            yield Row(path, number, {"text": line}, "text")


def _json_rows(path: Path, column: str | None) -> Iterator[Row]:
    name = None
    for number, record, line in read_json_lines(path):
        if name is None or name not in record:
            column = name = find_column(record, column, path, number)
        if isinstance(record[name], dict | list):
            problem = f"expected text in {name!r}, found {quote(str(record[name]))}"
            raise InputError.at(path, number, problem)
        yield Row(path, number, record, name, line.strip())
