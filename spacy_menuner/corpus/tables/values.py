"""Values, in the forms that each kind of file can hold."""

import json
import math
import re
from datetime import date, time
from types import NoneType
from typing import Any

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")
_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def to_json(value: Any) -> str:
    try:
        text = _encode(value)
    except (TypeError, ValueError):
        text = _encode(_plain(value))
    # Half an emoji is valid JSON only as an escape.
    return text.encode("utf-8", "backslashreplace").decode()


def to_text(value: Any) -> str:
    if type(value) not in (str, int, NoneType):
        value = _plain(value)
    if isinstance(value, str):
        return value.encode("utf-8", "replace").decode()
    if value is None:
        return ""
    # Most cells need no JSON encoder, which is slow to make.
    return repr(value) if type(value) in (int, float) else to_json(value)


def guard(text: str) -> str:
    """For CSV: an apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def unguard(text: str) -> str:
    """The text that `guard` was given."""
    return text[1:] if text.startswith("'") and guard(text[1:]) == text else text


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return value if isinstance(value, str | int | float | None) else str(value)
