"""A first pass over the input, so that a bad row stops the run before any work is done."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from ...corpus.tables.read import table_schema
from ...corpus.tables.row import Row, Rows
from ...errors import InputError
from .dishes import MAX_REVIEW_LENGTH

_TYPES: dict[frozenset, type] = {frozenset({kind}): kind for kind in (int, float, bool, datetime)}
_TYPES[frozenset({int, float})] = float


class Survey(NamedTuple):
    lengths: Sequence[int]  # of each review
    # Each one's type, as `write_table` takes it. A column of mixed types becomes text.
    columns: dict[str, Any]

    @property
    def reviews(self) -> int:
        return len(self.lengths)


def survey(rows: Rows, path: Path, check_row: Callable[[Row], None] | None = None) -> Survey:
    types: dict[str, set[type]] = defaultdict(set)
    lengths = array("H")
    for row in _checked(rows, path):
        lengths.append(len(row.text))
        if check_row:
            check_row(row)
        for name, value in row.fields.items():
            types[name].add(_type(value))
    seen = {name: frozenset(kinds - {type(None)}) for name, kinds in types.items()}
    columns = {name: _TYPES.get(seen[name], str) for name in seen}
    for field in table_schema(path) or ():
        # A list of reviews has become a row for each.
        if field.name in seen and not (field.type.num_fields and str in seen[field.name]):
            columns[field.name] = field.type
    return Survey(lengths, columns)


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
