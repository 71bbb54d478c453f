"""A first pass over the input, so that a bad row stops the run before any work is done."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow

from ...corpus.tables.read import table_schema
from ...corpus.tables.row import Row, Rows
from ...errors import InputError
from .dishes import MAX_REVIEW_LENGTH

_TYPES = {
    frozenset({int}): pyarrow.int64(),
    frozenset({float}): pyarrow.float64(),
    frozenset({int, float}): pyarrow.float64(),
    frozenset({bool}): pyarrow.bool_(),
    frozenset({datetime}): pyarrow.timestamp("us"),
}


class Survey(NamedTuple):
    reviews: int
    # A column of mixed types becomes text.
    columns: dict[str, pyarrow.DataType]


def survey(rows: Rows, path: Path, check_row: Callable[[Row], None] | None = None) -> Survey:
    types: dict[str, set[type]] = defaultdict(set)
    count = 0
    for row in _checked(rows, path):
        count += 1
        if check_row:
            check_row(row)
        for name, value in row.fields.items():
            types[name].add(_type(value))
    if schema := table_schema(path):
        return Survey(count, {field.name: field.type for field in schema})
    seen = {name: frozenset(kinds - {type(None)}) for name, kinds in types.items()}
    return Survey(count, {name: _TYPES.get(seen[name], pyarrow.string()) for name in seen})


def _checked(rows: Rows, path: Path) -> Iterator[Row]:
    row = None
    for row in rows():
        if (length := len(row.text)) > MAX_REVIEW_LENGTH:
            problem = f"the review has {length:,} characters; the limit is {MAX_REVIEW_LENGTH:,}"
            raise InputError.at(row.path, row.line, problem)
        yield row
    if row is None:
        raise InputError(f"{path}: the file has no review")


def _type(value: Any) -> type:
    # A float would round such a number, and int64 may not hold it.
    return str if isinstance(value, int) and abs(value) > 2**53 else type(value)
