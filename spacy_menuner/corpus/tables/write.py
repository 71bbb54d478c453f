"""Writing CSV, TSV, xlsx and Parquet, a row at a time. Text stays text in each."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ..writing import replacing
from .values import guard, to_text
from .write_workbook import write_workbook

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")


def write_table(path: Path, columns: Mapping[str, Any], rows: Iterable[Sequence[Any]]) -> None:
    """The columns' types, which are Python's or pyarrow's, matter to Parquet alone."""
    suffix = path.suffix.lower()
    with replacing(path) as draft:
        if suffix == ".parquet":
            from .write_parquet import write_parquet

            write_parquet(draft, columns, rows)
        elif suffix == ".xlsx":
            write_workbook(draft, list(columns), rows)
        else:
            # The BOM tells Excel that this is UTF-8.
            with draft.open("w", encoding="utf-8-sig", newline="") as file:
                writer = csv.writer(file, "excel-tab" if suffix == ".tsv" else "excel")
                writer.writerow(map(guard, columns))
                writer.writerows([guard(to_text(value)) for value in row] for row in rows)
