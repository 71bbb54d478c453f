"""The dishes of an earlier run with the same settings, so that only new reviews are read."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ...corpus.tables.read import open_table
from ...corpus.tables.row import Row
from .dishes import DISHES, NOT_TAGGED
from .stream import Found
from .tagged import tagged_column


class Earlier:
    def __init__(self, path: Path | None, restaurant_of: Callable[[Row], str | None]) -> None:
        self._restaurant_of = restaurant_of
        # As JSON, which takes far less memory.
        self._found: dict[bytes, str] = {}
        if path and (column := tagged_column(path)):
            for row in open_table(path, column)():
                found = None if NOT_TAGGED in row.fields else row.fields[DISHES]
                self._found[self._key(row)] = json.dumps(found)

    def lacks(self, row: Row) -> bool:
        return not self._found or self._key(row) not in self._found

    def among(self, rows: Iterable[Row], new: Iterator[Found]) -> Iterator[Found]:
        """The dishes of every row. `new` has those of the rows that it lacks."""
        for row in rows if self._found else ():
            yield next(new) if self.lacks(row) else json.loads(self._found[self._key(row)])
        yield from new

    def _key(self, row: Row) -> bytes:
        return hashlib.sha256(json.dumps([row.text, self._restaurant_of(row)]).encode()).digest()
