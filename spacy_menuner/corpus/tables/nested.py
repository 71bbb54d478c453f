"""Fields inside fields, and rows that hold several reviews."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...errors import InputError, quote
from ..files import check_depth
from ..json_files import line_of
from .names import words_of

# The keys that lead to a field. A list on the way has none.
Route = tuple[str, ...]

# In a cell, as JSON or as Python prints it.
_PACKED = re.compile(
    r"""\s*(\[?\s*\{\s*["']|\[\((["'\d]|None)|\[(["'].*["']|\[["'\]].*)?\]\s*$)""", re.DOTALL
)
_SEVERAL = {"reviews", "comments", "texts", "list"}


def is_nested(value: Any) -> bool:
    return bool(_PACKED.match(value)) if isinstance(value, str) else isinstance(value, dict | list)


def names_several(key: str) -> bool:
    return not _SEVERAL.isdisjoint(words_of(key))


def unpacked(value: Any) -> Any:
    """The list or object that a text spells. Anything else is given back."""
    if isinstance(value, str) and _PACKED.match(value):
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                check_depth(parsed := parse(value.strip()), "", 0)
                return parsed
    if isinstance(value, tuple):
        return {str(place): item for place, item in enumerate(value, start=1)}
    return value


def flat(record: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in record.items():
        if isinstance(value, dict) and value:
            fields |= flat(value, f"{prefix}{key}.")
        else:
            fields[f"{prefix}{key}"] = value
    return fields


def reviews_in(
    record: dict[str, Any], route: Route, path: Path, line: int
) -> Iterator[tuple[int, dict[str, Any]]]:
    """A copy of the record for each review, which stands in place of its list."""
    key, rest = route[0], route[1:]
    given = record.get(key)
    may_be_several = bool(rest) or names_several(key)
    value = unpacked(given) if may_be_several else given
    if isinstance(value, list) and may_be_several:
        if any(item and isinstance(item, list) and not _holds_objects(item) for item in value):
            problem = f"{key!r} holds lists inside a list, and nothing says which are the reviews"
            raise InputError.at(path, line, f"{problem}; give each review a row or an object")
        # Another list would be copied as many times as there are reviews.
        shared = {k: x for k, x in record.items() if k == key or not _holds_objects(x)}
        for item in value:
            yield from reviews_in(shared | {key: item}, route, path, line_of(item, line))
    elif rest and isinstance(value, dict):
        for number, inner in reviews_in(value, rest, path, line):
            yield number, record if inner is given else record | {key: inner}
    elif isinstance(value, dict | list) or (rest and value):
        expected = f"a field {rest[0]!r}" if rest else "text"
        problem = f"expected {expected} in {key!r}, found {quote(str(value))}"
        is_damaged = isinstance(value, str) and is_nested(value)
        raise InputError.at(path, line, problem + ", which is cut short or damaged" * is_damaged)
    else:
        yield line, record


def _holds_objects(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)
