"""Rows from records that may be nested, and need not all have the same fields."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from ...errors import InputError
from ..json_files import Record, open_json
from ..json_tables import keyed_records
from .names import NoColumnError, find_column, matching, parts_of, spelt_as
from .nested import Route, flat, is_nested, reviews_in
from .routes import find_route
from .row import Row, Rows
from .values import to_json

_TOP_RECORDS = 1000
_TOP_ROWS = 20


def open_records(path: Path, column: str | None) -> Rows:
    records = open_json(path)
    top = list(islice(records(), _TOP_RECORDS))
    if not top:
        return lambda: iter(())
    line, first, _ = top[0]
    try:
        route = find_route((record for _, record, _ in top), column, path, line)
    except InputError:
        keyed = list(keyed_records(first)) if len(top) == 1 else []
        if not any(matching(record, column) for record in keyed) or len(first) < 2:
            raise
        route = find_route(keyed[:_TOP_RECORDS], column, path, line)
        return lambda: _rows(((line, record, None) for record in keyed), route, column, path)
    return lambda: _rows(records(), route, column, path)


def open_cells(open_flat: Callable[[str | None], Rows], column: str | None) -> Rows:
    """A table whose column of reviews may hold lists or objects."""
    try:
        rows = open_flat(column)
    except NoColumnError:
        outer, *inner = parts_of(column or "")
        if inner:
            with suppress(NoColumnError):
                return _open_inside(open_flat(outer), ".".join(inner))
        raise
    filled = list(islice((row for row in islice(rows(), _TOP_RECORDS) if row.text), _TOP_ROWS))
    if 2 * sum(is_nested(row.fields[row.text_column]) for row in filled) <= len(filled):
        return rows
    return _open_inside(rows, None)


def _open_inside(rows: Rows, inner: str | None) -> Rows:
    """`inner` names a field inside the cells of the text column."""
    top = list(islice(rows(), _TOP_RECORDS))
    if not top:
        return rows
    path, line, _, name, _ = top[0]
    column = f"{name}.{inner}" if inner else name
    route = find_route(({name: row.fields[name]} for row in top), column, path, line)

    def read() -> Iterator[Row]:
        for row in rows():
            yield from _rows(iter([(row.line, row.fields, None)]), route, column, row.path)

    return read


def _rows(records: Iterator[Record], route: Route, column: str | None, path: Path) -> Iterator[Row]:
    name = ".".join(route)
    for first_line, record, source in records:
        for line, review in reviews_in(record, route, path, first_line):
            fields = flat(review)
            key = name if name in fields else _other_spelling(fields, name, column, path, line)
            # Exports leave the field out where a guest gave only stars.
            fields.setdefault(key, None)
            if key != name:
                fields = Row(path, line, fields, key).with_text_in(name).fields
            as_json = source.strip() if source and review is record else to_json(review)
            yield Row(path, line, fields, name, as_json if review else None)


def _other_spelling(
    fields: dict[str, Any], name: str, column: str | None, path: Path, line: int
) -> str:
    if found := spelt_as(fields, name):
        return find_column(found, name, path, line)
    others = [] if column or "." in name else matching((f for f in fields if "." not in f), None)
    if texts := [other for other in others if isinstance(fields[other], str)]:
        problem = f"this line lacks {name!r}, but has {texts[0]!r}; name one with --column"
        raise InputError.at(path, line, problem)
    return name
