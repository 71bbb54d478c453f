"""Finding a table's dates, and settling over the whole column which number is the day."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from ..errors import InputError
from .days import Day, Order, is_relative, parse_day
from .tables.row import Row
from .tables.usual import find_usual_column
from .tables.values import to_text

_NAMES = (
    *("date", "datetime", "timestamp", "created", "create", "published", "publish", "posted"),
    *("submitted", "written", "reviewed", "time", "when", "day", "month"),
)
_NEVER = {
    *("scraped", "scrape", "scraping", "crawled", "crawl", "retrieval", "retrieved", "fetched"),
    *("export", "exported", "extracted", "collected", "downloaded", "birth", "joined", "since"),
}
_NOTES = {
    "relative": "Dates left out, as the file does not say what day they count back from",
    "unread": "Dates left out, as they are not whole dates in a known spelling",
    "month": "Dates that name only a month, and are counted on its first day",
}


def find_date_column(rows: Iterable[Row]) -> str | None:
    """A column of "2 weeks ago" is the last choice, so that `Dates` can say why it is no use."""
    return find_usual_column(rows, _NAMES, _NEVER, _fitness)


def _fitness(value: Any) -> float:
    text = to_text(value).strip()
    return 1 if parse_day(text) else 0.5 * is_relative(text)


class Dates:
    def __init__(self, column: str, order: Order | None = None) -> None:
        self._column = column
        self._given = order
        # For each order, the first row that cannot be in it, and the years that it would give.
        self._against: dict[Order, Row] = {}
        self._years: dict[Order, set[int]] = defaultdict(set)
        self._doubtful: dict[Day, Row] = {}
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, str] = {}

    def read(self, row: Row) -> Day | None:
        """For `date`, once every row is read."""
        text = self._text(row)
        day = parse_day(text)
        if text and (day is None or day.is_month):
            kind = "month" if day else "relative" if is_relative(text) else "unread"
            self._counts[kind] += 1
            self._examples[kind] = min(self._examples.get(kind, text), text)
        if day and day.by_order:
            self._doubtful.setdefault(day, row)
            readings = dict(day.by_order)
            for order in ("dmy", "mdy", "ymd"):
                if order in readings:
                    self._years[order].add(readings[order].year)
                else:
                    self._against.setdefault(order, row)
        return day

    def date(self, day: Day) -> datetime.date:
        if day.certain:
            return day.certain
        if self._given in self._against:
            row = self._against[self._given]
            problem = f"the date {self._text(row)!r} is not in the order {self._given}"
            raise InputError.at(row.path, row.line, problem)
        readings = {found for order, found in day.by_order if order in self._orders}
        if len(readings := readings or {found for _, found in day.by_order}) > 1:
            raise self._doubt(self._doubtful[day], sorted(readings))
        return readings.pop()

    def notes(self) -> Iterator[str]:
        for kind, note in _NOTES.items():
            if count := self._counts[kind]:
                yield f"{note}: {count:,}, such as {self._examples[kind][:30]!r}."

    @cached_property
    def _orders(self) -> set[Order]:
        """Those that fit every row."""
        if self._given:
            return {self._given}
        orders = self._years.keys() - self._against.keys()
        # 25/03/24 is taken to end in its year, unless its first number varies less.
        if any(len(self._years[order]) <= len(self._years["ymd"]) for order in orders - {"ymd"}):
            orders.discard("ymd")
        return orders

    def _doubt(self, row: Row, readings: list[datetime.date]) -> InputError:
        choices = " or ".join(f"{day.day} {day:%B %Y}" for day in readings)
        problem = f"the date {self._text(row)!r} in {self._column!r} may be {choices}"
        if self._orders:
            fix = f"no row settles it, so give --date-order {' or '.join(sorted(self._orders))}"
        else:
            first, second = self._against["mdy"], self._against["dmy"]
            fix = (
                f"line {first.line} has {self._text(first)!r} but line {second.line} has "
                f"{self._text(second)!r}, so write all the dates in one order"
            )
        return InputError.at(row.path, row.line, f"{problem}; {fix}")

    def _text(self, row: Row) -> str:
        return to_text(row.fields.get(self._column)).strip()
