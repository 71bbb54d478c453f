"""Several reviews in a row, in numbered columns: `review 1`, `review 2`, or `reviews/0/text`."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from .header import is_empty
from .names import numbered_reviews, without_number
from .row import Row, Rows


def unfolded(rows: Rows) -> Rows:
    """A row for each review, with the columns of its number and those that have none."""
    first = next(rows(), None)
    if first is None or first.text_column not in numbered_reviews(first.fields):
        return rows
    return lambda: (review for row in rows() for review in _reviews(row))


def _reviews(row: Row) -> Iterator[Row]:
    text_column, first = without_number(row.text_column)
    parts = {name: without_number(name) for name in row.fields}
    repeated = {bare for bare, number in parts.values() if number is not None}
    shared: dict[str, Any] = {}
    reviews: dict[int | None, dict[str, Any]] = defaultdict(dict)
    for name, (bare, number) in parts.items():
        if bare in repeated:
            reviews[first if number is None else number][bare] = row.fields[name]
        else:
            shared[name] = row.fields[name]
    for own in reviews.values():
        if text_column in own and not is_empty(list(own.values())):
            yield Row(row.path, row.line, shared | own, text_column)
