"""A cell holds `_`, or values joined by `|`, each with an optional `[id]`."""

import re
from typing import NamedTuple

from .text import unescape

_VALUE = re.compile(r"((?:\\.|[^|\\])+?)(?:\[(\d+)\])?(?:\||$)")


class Value(NamedTuple):
    label: str  # "" for `*`
    span_id: str | None


def read_cell(cell: str) -> list[Value]:
    if cell.strip() == "_":
        return []
    return [
        Value("" if match[1] == "*" else unescape(match[1]), match[2])
        for match in _VALUE.finditer(cell.strip())
    ]
