"""Opening a table of reviews in any supported format."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pyarrow
from pyarrow import parquet

from ..errors import InputError, quote
from ..files import content_suffix, read_json_lines, read_lines
from .delimited import open_delimited
from .names import find_column
from .row import Row, Rows
from .workbook import open_workbook


def open_table(path: Path, column: str | None = None, sheet: str | None = None) -> Rows:
    """`column` holds the reviews. If it is None, the one with a usual name does."""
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
            return partial(_parquet_rows, path, column)
    raise InputError(f"{path}: expected .csv, .tsv, .xlsx, .jsonl, .parquet or .txt")


def _text_rows(path: Path) -> Iterator[Row]:
    for number, line in read_lines(path):
        if line.strip():
            yield Row(number, {"text": line}, "text")


def _json_rows(path: Path, column: str | None) -> Iterator[Row]:
    name = None
    for number, record, line in read_json_lines(path):
        if name is None or name not in record:
            column = name = find_column(record, column, path, number)
        if isinstance(record[name], dict | list):
            problem = f"expected text in {name!r}, found {quote(str(record[name]))}"
            raise InputError.at(path, number, problem)
        yield Row(number, record, name, line.strip())


def _parquet_rows(path: Path, column: str | None) -> Iterator[Row]:
    try:
        with parquet.ParquetFile(path) as file:
            name = find_column(file.schema_arrow.names, column, path, 1)
            records = (row for batch in file.iter_batches(1024) for row in batch.to_pylist())
            for number, record in enumerate(records, start=1):
                value = record[name]
                # pandas may write a missing text as NaN, and older writers all text as bytes.
                if isinstance(value, bytes | float):
                    record[name] = value.decode() if isinstance(value, bytes) else None
                yield Row(number, record, name)
    except (pyarrow.ArrowException, UnicodeDecodeError) as error:
        raise InputError(f"{path}: cannot be read as Parquet: {error}") from error
