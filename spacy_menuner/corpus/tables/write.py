"""Writing CSV, TSV, xlsx and Parquet, a row at a time. Text stays text in each."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow
from pyarrow import parquet

from ..writing import replacing
from .values import guard, to_text
from .write_workbook import write_workbook

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")


def write_table(
    path: Path, columns: Mapping[str, pyarrow.DataType], rows: Iterable[Sequence[Any]]
) -> None:
    """The types matter to Parquet alone."""
    suffix = path.suffix.lower()
    with replacing(path) as draft:
        if suffix == ".parquet":
            _write_parquet(draft, pyarrow.schema(columns), rows)
        elif suffix == ".xlsx":
            write_workbook(draft, list(columns), rows)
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
