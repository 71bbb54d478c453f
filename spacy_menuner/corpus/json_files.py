"""Reading JSON in any layout: an object a line, an array, or one document or several."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from ..errors import InputError, quote
from .files import MAX_LINE_LENGTH, File, check_depth, json_limits, open_bytes, read_json_lines
from .json_tables import records_in

# Each record's line, its object, and its text if that is a line of the file.
Record = tuple[int, dict[str, Any], str | None]

_MAX_MEGABYTES = 500
_STRING_OR_BRACE = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[{}]')
_SPACE = re.compile(r"[\s\ufeff]*")
_LINE_END = re.compile("\r\n?")


class _Object(dict[str, Any]):
    line: int


def open_json(path: File) -> Callable[[], Iterator[Record]]:
    """JSON Lines is read anew at each call. A document is held in memory."""
    if _is_json_lines(path):
        return lambda: read_json_lines(path)
    records: list[Record] = []
    for line, value in _values(_text(path), path):
        for record in records_in(value):
            if not isinstance(record, dict | str):
                problem = f"expected JSON objects, found {quote(json.dumps(record))}"
                raise InputError.at(path, line, problem)
            fields = {"text": record} if isinstance(record, str) else record
            records.append((line_of(record, line), fields, None))
    return lambda: iter(records)


def line_of(value: Any, default: int) -> int:
    """Where an object of a document starts."""
    return value.line if isinstance(value, _Object) else default


def _is_json_lines(path: File) -> bool:
    with open_bytes(path) as file:
        start = file.read(MAX_LINE_LENGTH).decode("utf-8-sig", "replace").lstrip()
    first, *rest = re.split("[\r\n]+", start, maxsplit=1)
    if not start.startswith(("[", "{")):
        return True  # whose reader says what is wrong
    if rest and rest[0].startswith("{") and first.rstrip()[-1] not in "[{,":
        return True
    try:
        record = json.loads(first)
    except (ValueError, RecursionError):
        return False
    return isinstance(record, dict) and records_in(record) == [record]


def _text(path: File) -> str:
    with open_bytes(path) as file:
        content = b"".join(file.read(1_000_000) for _ in range(_MAX_MEGABYTES))
        if file.read(1):
            problem = f"a JSON document may have {_MAX_MEGABYTES} MB; save it as JSON Lines"
            raise InputError(f"{path}: {problem}")
    try:
        return _LINE_END.sub("\n", content.decode())
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError.at(path, line, "not UTF-8 text; save the file as UTF-8") from error


def _values(text: str, path: File) -> Iterator[tuple[int, Any]]:
    lines = _object_lines(text)

    def numbered(pairs: list[tuple[str, Any]]) -> _Object:
        value = _Object(pairs)
        value.line = next(lines)
        return value

    decoder = json.JSONDecoder(object_pairs_hook=numbered)
    line, counted, end = 1, 0, 0
    while (start := _SPACE.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, start), start
        with json_limits(path, line):
            try:
                value, end = decoder.raw_decode(text, start)
            except json.JSONDecodeError as error:
                problem = f"not valid JSON at {quote(text[error.pos :][:30])} ({error.msg})"
                raise InputError.at(path, error.lineno, problem) from error
        check_depth(value, path, line)
        yield line, value


def _object_lines(text: str) -> Iterator[int]:
    """The first line of each object, in the order in which they end, as the decoder makes them."""
    opened, line, counted = [], 1, 0
    for mark in _STRING_OR_BRACE.finditer(text):
        if mark[0] == "{":
            line, counted = line + text.count("\n", counted, mark.start()), mark.start()
            opened.append(line)
        elif mark[0] == "}":
            yield opened.pop()
