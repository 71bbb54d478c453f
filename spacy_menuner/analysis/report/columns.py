"""The columns of restaurants, stars and dates: those that were named, or the usual ones."""

import datetime
import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

from ...corpus.dates import Dates, find_date_column
from ...corpus.ratings import Ratings, find_rating_column
from ...corpus.tables.row import Row, Rows
from ...errors import InputError
from ..extraction.linking import named_column
from .reviews import Options

# What a row gave for its stars and its date. What that means may depend on the rows after it.
Given = tuple[Any, Any]
_NO_COLUMN = "none"


class Columns:
    def __init__(self, rows: Rows, options: Options) -> None:
        self.by = named_column(rows, options.by, "--by") if options.by else None
        self.rating = _column(rows, options.rating, "--rating", find_rating_column)
        self.date = _column(rows, options.date, "--date", find_date_column)
        self._ratings = Ratings(self.rating) if self.rating else None
        self._dates = Dates(self.date, options.date_order) if self.date else None
        self._options = options
        self._faults: list[str] = []

    def read(self, row: Row) -> Given:
        return self._ratings and self._ratings.read(row), self._dates and self._dates.read(row)

    def settle(self, given: Collection[Given]) -> tuple[dict[Any, float], dict[Any, datetime.date]]:
        """The stars and the date that each stands for, once every row is read.

        A doubt is an error in a column that was asked for. Another column is left out for it.
        """
        stars, dates = {}, {}
        try:
            if ratings := self._ratings:
                stars = {each: ratings.stars(*each) for each, _ in given if each}
        except InputError as error:
            if self._options.rating:
                raise
            self.rating = self._ratings = None
            self._faults.append(f"Stars are left out: {_without_place(error)}.")
        try:
            if days := self._dates:
                dates = {each: days.date(each) for _, each in given if each}
        except InputError as error:
            if self._options.date or self._options.date_order:
                raise
            self.date = self._dates = None
            self._faults.append(f"Dates are left out: {_without_place(error)}.")
        return stars, dates

    def notes(self) -> Iterator[str]:
        yield from self._faults
        if self._ratings:
            yield f"Stars are from the column {self.rating!r}."
            yield from self._ratings.notes()
        if self._dates:
            yield f"Dates are from the column {self.date!r}."
            yield from self._dates.notes()


def _without_place(error: InputError) -> str:
    """A note goes on the page, which should not show the sender's folders."""
    return re.sub(r"^.*?:(\d+): ", r"in line \1, ", str(error))


def _column(
    rows: Rows, wanted: str | None, option: str, find: Callable[[Iterator[Row]], str | None]
) -> str | None:
    if wanted == _NO_COLUMN:
        return None
    return named_column(rows, wanted, option) if wanted else find(rows())
