"""Reading JSON Lines, whose lines need not all have the same fields."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from ...errors import InputError, quote
from ..files import read_json_lines
from .names import find_column, matching
from .row import Row, Rows

_TOP_LINES = 1000


def open_json_lines(path: Path, column: str | None) -> Rows:
    name = _text_field(path, column)

    def rows() -> Iterator[Row]:
        for number, record, line in read_json_lines(path):
            key = name if name in record else _other_spelling(record, name, column, path, number)
            if isinstance(record.get(key), dict | list):
                problem = f"expected text in {key!r}, found {quote(str(record[key]))}"
                raise InputError.at(path, number, problem)
            # Exports leave the field out where a guest gave only stars.
            fields = record if key in record else record | {key: None}
            if key != name:
                fields = Row(path, number, fields, key).with_text_in(name).fields
            yield Row(path, number, fields, name, line.strip() if record else None)

    return rows


def _text_field(path: Path, column: str | None) -> str:
    """`text`, whatever else there is; failing that, the one field with a usual name."""
    names: dict[str, None] = {}
    first = None
    for number, record, _ in islice(read_json_lines(path), _TOP_LINES):
        if matching(record, column or "text"):
            return find_column(record, column or "text", path, number)
        first = first or number
        names |= dict.fromkeys(record)
    if first is None:
        return "text"
    # A field that lines spell in several ways is still one field.
    found = matching(names, column)
    if found and all(matching([other], found[0]) for other in found):
        return found[0]
    return find_column(names, column, path, first)


def _other_spelling(
    record: dict[str, Any], name: str, column: str | None, path: Path, line: int
) -> str:
    if matching(record, name):
        return find_column(record, name, path, line)
    others = [] if column else matching(record, None)
    if texts := [other for other in others if isinstance(record[other], str)]:
        problem = f"this line lacks {name!r}, but has {texts[0]!r}; name one with --column"
        raise InputError.at(path, line, problem)
    return name
