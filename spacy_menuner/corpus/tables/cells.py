"""Small tables beside the reviews, such as a menu, whose columns go by several names."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ...errors import InputError
from ..files import content_suffix
from .names import NoColumnError, matching
from .read import open_table
from .row import Row
from .sheets import check_unpacked_size, opened
from .values import to_text, unguard

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".parquet", ".ndjson", ".txt", ".text", "")
RESTAURANT_COLUMNS = (
    *("restaurant", "restaurant name", "business", "business name", "outlet", "branch", "venue"),
    *("restaurant id", "business id", "location", "store"),
)


def rows_under(path: Path, columns: Sequence[str], what: str) -> list[Row]:
    """Their text is in the first of `columns` that the table has. Every sheet is read."""
    if content_suffix(path) not in _SUFFIXES:
        raise InputError(f"{path}: expected {what} as {', '.join(_SUFFIXES[:6])} or .txt")
    sheets: list[str | None] = [None]
    if path.suffix.lower() == ".xlsx":
        check_unpacked_size(path)
        with opened(path) as book:
            sheets = [sheet.title for sheet in book.worksheets]
    tables = [rows for sheet in sheets if (rows := _rows(path, columns, sheet)) is not None]
    if not tables:
        names = ", ".join([repr(column) for column in columns if "." not in column][:7])
        raise NoColumnError(f"{path}: expected {what}, with a header that has one of: {names}")
    return [row for rows in tables for row in rows]


def cell(row: Row, columns: Sequence[str]) -> str | None:
    """The text under the first of `columns` that the row has. None if it is empty."""
    name = _first(tuple(row.fields), tuple(columns))
    value = None if name is None else row.fields[name]
    text = ";".join(map(to_text, value)) if isinstance(value, list) else to_text(value)
    return unguard(text.strip()) or None


def _rows(path: Path, columns: Sequence[str], sheet: str | None) -> list[Row] | None:
    for column in columns:
        with suppress(NoColumnError):
            rows = list(open_table(path, column, sheet)())
            # A column named Item may only number them.
            if not rows or any(re.search(r"[^\W\d]", row.text) for row in rows):
                return rows
    return None


@lru_cache(256)
def _first(names: tuple[str, ...], columns: tuple[str, ...]) -> str | None:
    # Price (₹) is the price.
    bare = {re.sub(r"\s*[(\[].*", "", name): name for name in names[::-1]}
    return next((bare[name] for column in columns for name in matching(bare, column)), None)
