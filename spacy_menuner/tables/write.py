"""Writing CSV, TSV, xlsx and Parquet, a row at a time. Text stays text in each."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow
import xlsxwriter
from pyarrow import parquet

from ..errors import InputError
from ..writing import replacing
from .values import guard, to_text

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")
# Past this, a spreadsheet's numbers lose digits.
_MAX_EXACT = 10**15


def write_table(
    path: Path, columns: Mapping[str, pyarrow.DataType], rows: Iterable[Sequence[Any]]
) -> None:
    """The types matter to Parquet alone."""
    suffix = path.suffix.lower()
    with replacing(path) as draft:
        if suffix == ".parquet":
            _write_parquet(draft, pyarrow.schema(columns), rows)
        elif suffix == ".xlsx":
            _write_workbook(draft, list(columns), rows)
        else:
            # The BOM tells Excel that this is UTF-8.
            with draft.open("w", encoding="utf-8-sig", newline="") as file:
                writer = csv.writer(file, "excel-tab" if suffix == ".tsv" else "excel")
                writer.writerow(map(guard, columns))
                writer.writerows([guard(to_text(value)) for value in row] for row in rows)


def _write_parquet(path: Path, schema: pyarrow.Schema, rows: Iterable[Sequence[Any]]) -> None:
    remaining = iter(rows)
    with parquet.ParquetWriter(path, schema) as writer:
        while batch := list(islice(remaining, 10_000)):
            arrays = [
                [value if value is None or kind != "string" else to_text(value) for value in values]
                for kind, values in zip(schema.types, zip(*batch, strict=True), strict=True)
            ]
            writer.write_batch(pyarrow.record_batch(arrays, schema=schema))


def _write_workbook(path: Path, names: list[str], rows: Iterable[Sequence[Any]]) -> None:
    options = {
        "constant_memory": True,
        "remove_timezone": True,
        "default_date_format": "yyyy-mm-dd hh:mm:ss",
    }
    with xlsxwriter.Workbook(path, options) as book:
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
                    raise InputError(
                        f"{names[x]!r} in row {y + 1:,} does not fit in xlsx, which holds "
                        "1,048,576 rows and 32,767 characters in a cell; write .csv or .parquet"
                    )
