"""Reading what `extract` wrote: a line for each review, or a row for each mention."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ...corpus.files import content_suffix
from ...corpus.tables.names import find_column, matching
from ...corpus.tables.read import open_table
from ...corpus.tables.row import Row
from ...corpus.tables.values import guard, to_text, unguard
from ...errors import InputError, quote
from ..extraction.dishes import DISH_LABEL, DISHES, FIELDS, REVIEW_NUMBER, Dish

_COLUMNS = (REVIEW_NUMBER, *(field.column for field in FIELDS))


class Record(NamedTuple):
    row: Row  # with the input's own fields alone
    dishes: list[Dish]  # in the order of the text, with offsets that hold in `row.text`


class Extracted:
    def __init__(self, path: Path, column: str | None) -> None:
        self._is_guarded = content_suffix(path) in (".csv", ".tsv")
        self._table = open_table(path, guard(column) if column and self._is_guarded else column)
        first = next(self._rows(), None)
        if first is None:
            raise InputError(f"{path}: the file has no row, and so no dish")
        self._first = first
        # A table of mentions lacks the reviews that have none.
        self.is_whole = DISHES in first.fields and not {REVIEW_NUMBER, "dish"} <= set(first.fields)

    def find_column(self, wanted: str, option: str) -> str:
        # In JSON Lines, the first rows may lack a field.
        row = next((row for row in self._rows() if matching(row.fields, wanted)), self._first)
        return find_column(row.fields, wanted, row.path, row.line, option)

    def __iter__(self) -> Iterator[Record]:
        """In the order of `extract`'s input, however a table has been sorted since."""
        return self._from_lines() if self.is_whole else self._from_mentions()

    def _from_lines(self) -> Iterator[Record]:
        for row in self._rows():
            with _expecting_dishes(row):
                dishes = [_dish(values, row) for values in row.fields.pop(DISHES)]
            yield Record(row, dishes)

    def _from_mentions(self) -> Iterator[Record]:
        # Two outputs that were joined share their numbers.
        records: dict[tuple[float, str], Record] = {}
        names = {found: name for name in _COLUMNS for found in matching(self._first.fields, name)}
        for row in self._rows():
            added = {name: row.fields.pop(found, None) for found, name in names.items()}
            with _expecting_dishes(row):
                key = (_number(added[REVIEW_NUMBER]), row.text)
                dish = _dish({field.key: added.get(field.column) for field in FIELDS}, row)
            dishes = records.setdefault(key, Record(row, [])).dishes
            if dish not in dishes:
                dishes.append(dish)
        for key in sorted(records):
            records[key].dishes.sort(key=lambda dish: dish["start"])
            yield records[key]

    def _rows(self) -> Iterator[Row]:
        for row in self._table():
            if self._is_guarded:
                fields = {unguard(name): unguard(value) for name, value in row.fields.items()}
                row = row._replace(fields=fields, text_column=unguard(row.text_column))
            yield row


def _dish(values: dict[str, Any], row: Row) -> Dish:
    """A field that an older output lacks is None."""
    dish: Dish = {}
    for field in FIELDS:
        value = values.get(field.key)
        if value is None or not str(value).strip():
            dish[field.key] = None
        else:
            dish[field.key] = field.kind(_number(value) if field.kind in (int, float) else value)
    if dish["text"] is None or dish["start"] is None:
        raise ValueError("a dish lacks its text or its start")
    dish["start"], dish["end"] = _locate(to_text(dish["text"]), dish["start"], to_text(row.text))
    label = (dish["label"] or DISH_LABEL).strip()
    dish["label"] = DISH_LABEL if label.upper() == DISH_LABEL else label
    return dish


def _number(value: Any) -> float:
    # A spreadsheet may save it with a decimal comma.
    return float(str(value).replace(",", "."))


def _locate(name: str, start: int, text: str) -> tuple[int, int]:
    """The nearest place, as new line endings move the text."""
    if text.startswith(name, start):
        return start, start + len(name)
    pattern = r"\s+".join(map(re.escape, name.split()))
    if places := [match.span() for match in re.finditer(pattern, text)]:
        return min(places, key=lambda place: abs(place[0] - start))
    raise ValueError(f"{quote(name)} is not in the review")


@contextmanager
def _expecting_dishes(row: Row) -> Iterator[None]:
    try:
        yield
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError) as error:
        cause = f"there is no column {error}" if isinstance(error, KeyError) else error
        problem = f"expected a review and its dishes as `menuner extract` writes them, but {cause}"
        raise InputError.at(row.path, row.line, problem) from error
