"""Small tables beside the reviews, such as a menu, whose columns go by several names."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from .names import NoColumnError, matching
from .read import open_table
from .row import Row
from .values import to_text, unguard

RESTAURANT_COLUMNS = (
    *("restaurant", "restaurant name", "business", "business name", "outlet", "branch", "venue"),
    *("restaurant id", "business id", "location", "store"),
)


def rows_under(path: Path, columns: Sequence[str], what: str) -> list[Row]:
    """Their text is in the first of `columns` that the table has, unless it holds mere numbers."""
    for column in columns:
        try:
            rows = list(open_table(path, column)())
        except NoColumnError:
            continue
        if not rows or any(re.search(r"[^\W\d]", row.text) for row in rows):
            return rows
    names = ", ".join(map(repr, columns[:6]))
    raise NoColumnError(f"{path}: expected {what}, with a header that has one of {names}")


def cell(row: Row, columns: Sequence[str]) -> str | None:
    """The text under the first of `columns` that the row has. None if it is empty."""
    name = _first(tuple(row.fields), tuple(columns))
    value = None if name is None else row.fields[name]
    text = ";".join(map(to_text, value)) if isinstance(value, list) else to_text(value)
    return unguard(text.strip()) or None


@lru_cache(256)
def _first(names: tuple[str, ...], columns: tuple[str, ...]) -> str | None:
    # Price (₹) is the price.
    bare = {re.sub(r"\s*[(\[].*", "", name): name for name in names[::-1]}
    return next((bare[name] for column in columns for name in matching(bare, column)), None)
