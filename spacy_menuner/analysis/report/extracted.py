"""Reading what `extract` wrote: a line for each review, or a row for each mention."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ...corpus.files import content_suffix
from ...corpus.scraped import Plain, plain_text
from ...corpus.tables.names import matching
from ...corpus.tables.read import open_table
from ...corpus.tables.row import Row
from ...corpus.tables.values import guard, to_text, unguard
from ...errors import InputError
from ..extraction.dishes import DISHES, FIELDS, NOT_TAGGED, REVIEW_NUMBER, Dish
from ..extraction.tagged import tagged_column
from .stored import number_in, stored_dish

_COLUMNS = (REVIEW_NUMBER, *(field.column for field in FIELDS))


class Record(NamedTuple):
    number: int  # its place in `extract`'s input, from 1
    row: Row  # with the input's own fields alone
    plain: Plain
    dishes: list[Dish]  # in the order of the text, with offsets that hold in `plain.text`
    not_tagged: str | None = None  # the reason


def is_extracted(path: Path, column: str | None, sheet: str | None) -> bool:
    if tagged_column(path):
        return True
    first = next(open_table(path, column, sheet)(), None)
    return first is not None and (isinstance(first.fields.get(DISHES), list) or _is_mention(first))


class Extracted:
    def __init__(self, path: Path, column: str | None) -> None:
        self._is_guarded = content_suffix(path) in (".csv", ".tsv")
        column = column or tagged_column(path)
        self._table = open_table(path, guard(column) if column and self._is_guarded else column)
        first = next(self.rows(), None)
        if first is None:
            raise InputError(f"{path}: the file has no row, and so no dish")
        self._first = first
        # A table of mentions lacks the reviews that have none.
        self.is_whole = DISHES in first.fields and not _is_mention(first)

    def __iter__(self) -> Iterator[Record]:
        """In the order of `extract`'s input, however a table has been sorted since."""
        return self._from_lines() if self.is_whole else self._from_mentions()

    def rows(self) -> Iterator[Row]:
        for row in self._table():
            if self._is_guarded:
                fields = {unguard(name): unguard(value) for name, value in row.fields.items()}
                row = row._replace(fields=fields, text_column=unguard(row.text_column))
            yield row

    def _from_lines(self) -> Iterator[Record]:
        for number, row in enumerate(self.rows(), start=1):
            plain = plain_text(to_text(row.text))
            with _expecting_dishes(row):
                dishes = [stored_dish(values, row.text, plain) for values in row.fields.pop(DISHES)]
            reason = row.fields.pop(NOT_TAGGED, None)
            yield Record(number, row, plain, list(filter(None, dishes)), reason)

    def _from_mentions(self) -> Iterator[Record]:
        # Two outputs that were joined share their numbers.
        records: dict[tuple[int, str], Record] = {}
        names = {found: name for name in _COLUMNS for found in matching(self._first.fields, name)}
        for row in self.rows():
            added = {name: row.fields.pop(found, None) for found, name in names.items()}
            with _expecting_dishes(row):
                key = (int(number_in(added[REVIEW_NUMBER])), row.text)
                if key not in records:
                    records[key] = Record(key[0], row, plain_text(to_text(row.text)), [])
                values = {field.key: added.get(field.column) for field in FIELDS}
                dish = stored_dish(values, row.text, records[key].plain)
            if dish and dish not in records[key].dishes:
                records[key].dishes.append(dish)
        for key in sorted(records):
            record = records.pop(key)
            record.dishes.sort(key=lambda dish: dish["start"])
            yield record


def _is_mention(row: Row) -> bool:
    return all(matching(row.fields, name) for name in (REVIEW_NUMBER, "dish"))


@contextmanager
def _expecting_dishes(row: Row) -> Iterator[None]:
    try:
        yield
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError) as error:
        cause = f"there is no column {error}" if isinstance(error, KeyError) else error
        problem = f"expected a review and its dishes as `menuner extract` writes them, but {cause}"
        raise InputError.at(row.path, row.line, problem) from error
