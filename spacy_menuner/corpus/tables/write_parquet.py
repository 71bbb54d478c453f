"""Writing Parquet, a batch at a time."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow
from pyarrow import parquet

from .values import to_text

_TYPES = {
    str: pyarrow.string(),
    int: pyarrow.int64(),
    float: pyarrow.float64(),
    bool: pyarrow.bool_(),
    datetime: pyarrow.timestamp("us"),
}


def write_parquet(path: Path, columns: Mapping[str, Any], rows: Iterable[Sequence[Any]]) -> None:
    schema = pyarrow.schema({name: _TYPES.get(kind, kind) for name, kind in columns.items()})
    remaining = iter(rows)
    with parquet.ParquetWriter(path, schema) as writer:
        while batch := list(islice(remaining, 10_000)):
            arrays = []
            for kind, values in zip(schema.types, zip(*batch, strict=True), strict=True):
                is_text = kind == "string"
                arrays.append([to_text(v) if is_text and v is not None else v for v in values])
            writer.write_batch(pyarrow.record_batch(arrays, schema=schema))
