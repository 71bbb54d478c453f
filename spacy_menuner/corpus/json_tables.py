"""The records of a JSON value, in the layouts that pandas and scrapers save a table in."""

from collections.abc import Iterator
from typing import Any

from .tables.names import matching


def records_in(value: Any) -> list[Any]:
    if isinstance(value, list):
        return [record for item in value for record in _in_item(item)]
    return (_by_columns(value) if isinstance(value, dict) else []) or [value]


def keyed_records(document: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Of one whose keys are ids or restaurants. Nothing, unless they all hold objects."""
    lists = {key: x if isinstance(x, list) else [x] for key, x in document.items()}
    if all(isinstance(item, dict) for items in lists.values() for item in items):
        yield from ({"key": key} | item for key, items in lists.items() for item in items)


def _in_item(item: Any) -> list[Any]:
    """A list inside the list is a page of records, or a row of a table with no header."""
    if not isinstance(item, list):
        return [item]
    if all(isinstance(inner, dict) for inner in item):
        return item
    return [{f"column {place}": cell for place, cell in enumerate(item, start=1)}]


def _by_columns(table: dict[str, Any]) -> list[dict[str, Any]]:
    columns = list(table.values())
    if columns and all(isinstance(column, dict) for column in columns):  # {"text": {"0": "Good"}}
        keys = columns[0].keys()
        if all(map(str.isdigit, keys)) and all(column.keys() == keys for column in columns):
            return [{name: column[key] for name, column in table.items()} for key in keys]
    if not all(isinstance(column, list) for column in columns):
        return []
    if {"columns", "data"} <= table.keys():
        names, rows = list(map(str, table["columns"])), table["data"]
    elif _are_columns(table):
        names, rows = list(table), list(map(list, zip(*columns, strict=True)))
    else:
        return []
    is_even = all(isinstance(row, list) and len(row) == len(names) for row in rows)
    return [dict(zip(names, row, strict=True)) for row in rows] if is_even else []


def _are_columns(lists: dict[str, list[Any]]) -> bool:
    """`{"text": ["Good"], "stars": [5]}`"""
    is_flat = not any(isinstance(cell, dict | list) for cells in lists.values() for cell in cells)
    is_even = len(lists) > 1 and len(set(map(len, lists.values()))) == 1
    return is_flat and is_even and bool(matching(lists, None))
