"""A run reads its input several times, and the dishes of one reading are wrong for another."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from ...corpus.tables.read import open_table, table_files
from ...corpus.tables.row import Row, Rows
from ...errors import InputError

_ROWS_BETWEEN_CHECKS = 1024


def open_unchanged(path: Path, column: str | None, sheet: str | None) -> Rows:
    """As `open_table`, but it gives no row that was read after a change."""
    state = _state(path)

    @contextmanager
    def checked() -> Iterator[None]:
        try:
            yield
        finally:  # after an error too, as a file that is half saved may cause any
            if _state(path) != state:
                raise InputError(f"{path} changed while it was being read; run the command again")

    with checked():
        rows = open_table(path, column, sheet)

    def read() -> Iterator[Row]:
        remaining = rows()
        while True:
            with checked():
                block = list(islice(remaining, _ROWS_BETWEEN_CHECKS))
            if not block:
                return
            yield from block

    return read


def _state(path: Path) -> list[tuple[Path, int, int]]:
    stats = {file: file.stat() for file in table_files(path) if file.exists()}
    return [(file, stat.st_size, stat.st_mtime_ns) for file, stat in stats.items()]
