"""The columns of restaurants, stars and dates: those that were named, or the usual ones."""

import datetime
from collections.abc import Iterator
from typing import Any

from ...corpus.dates import Dates, find_date_column
from ...corpus.ratings import Ratings, find_rating_column
from ...corpus.tables.row import Row, Rows
from ..extraction.linking import named_column
from .reviews import Options

# What a row gave for its stars and its date. What it means may depend on the rows after it.
Given = tuple[Any, Any]
_NO_COLUMN = "none"


class Columns:
    def __init__(self, rows: Rows, options: Options) -> None:
        self.by = named_column(rows, options.by, "--by") if options.by else None
        self.rating = self.date = None
        if options.rating != _NO_COLUMN:
            named = options.rating and named_column(rows, options.rating, "--rating")
            self.rating = named or find_rating_column(rows())
        if options.date != _NO_COLUMN:
            named = options.date and named_column(rows, options.date, "--date")
            self.date = named or find_date_column(rows())
        self._ratings = Ratings(self.rating) if self.rating else None
        self._dates = Dates(self.date, options.date_order) if self.date else None

    def read(self, row: Row) -> Given:
        return self._ratings and self._ratings.read(row), self._dates and self._dates.read(row)

    def settle(self, given: Given) -> tuple[float | None, datetime.date | None]:
        """Once every row is read."""
        stars, date = given
        return (
            self._ratings.stars(*stars) if self._ratings and stars else None,
            self._dates.date(date) if self._dates and date else None,
        )

    def notes(self) -> Iterator[str]:
        for what, name, reader in (
            ("Stars", self.rating, self._ratings),
            ("Dates", self.date, self._dates),
        ):
            if reader:
                yield f"{what} are from the column {name!r}."
                yield from reader.notes()
