"""Choosing, from the first records, the field that holds the reviews."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ...errors import quote
from .names import NoColumnError, are_counts, find_column, listed, matching, spelt_as
from .nested import Route, is_nested, unpacked

_PROSE_SPACES = 3


def find_route(
    records: Iterable[dict[str, Any]], column: str | None, path: Path, line: int
) -> Route:
    """`column` may name the field itself, or an object or list that holds it."""
    values: dict[Route, list[Any]] = defaultdict(list)
    for record in records:
        for route, value in _leaves(record, ()):
            values[route].append(value)
    holders = {route[:i]: None for route in values for i in range(1, len(route))}
    # What is null in one record may be an object in the next.
    fields = {
        ".".join(route): route for route in values if route not in holders or any(values[route])
    }
    if column is None:
        names = [name for name, route in fields.items() if not are_counts(values[route])]
        return fields[
            _one(spelt_as(names, "text") or matching(names, None), names, None, path, line)
        ]
    routes = {".".join(route): route for route in holders} | fields
    name = _one(matching(routes, column), list(routes), column, path, line)
    if name in fields:
        return fields[name]
    depth = len(routes[name])
    inside = {
        ".".join(("review", *route[depth:])): route
        for route in fields.values()
        if route[:depth] == routes[name] and not are_counts(values[route])
    }
    found = [inside[name] for name in matching(inside, None)]
    found = found or [route for route in inside.values() if _is_prose(values[route])]
    if len(found) != 1:
        choices = listed(quote(".".join(route)) for route in found or inside.values())
        problem = f"{name!r} holds several fields; name one with --column: {choices}"
        raise NoColumnError.at(path, line, problem)
    return found[0]


def _one(found: list[str], names: list[str], column: str | None, path: Path, line: int) -> str:
    # A field that lines spell in several ways is still one field.
    if found and spelt_as(found[1:], found[0]) == found[1:]:
        return found[0]
    return find_column(names, column, path, line)


def _leaves(given: Any, route: Route) -> Iterator[tuple[Route, Any]]:
    value = unpacked(given)
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves(item, (*route, str(key)))
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(item, route)
    else:
        # A list that is cut short is no review.
        yield route, None if is_nested(value) else value


def _is_prose(values: list[Any]) -> bool:
    texts = [value for value in values if value and isinstance(value, str)]
    return bool(texts) and sum(text.count(" ") for text in texts) >= _PROSE_SPACES * len(texts)
