"""Telling a review that an export repeats from two guests who wrote the same words."""

import hashlib
import re
from functools import lru_cache

from ...corpus.tables.row import Row
from ...corpus.tables.values import to_text

_ID = re.compile(r"(review|comment)?(id|uuid)")
_WHO_OR_WHEN = re.compile(
    r"(author|user|reviewer|customer|guest)(name|id|url)?"
    r"|.*(date|time|timestamp)|(created|published|posted)(at|on)?"
)
# Two guests may well write "Great pizza!", but hardly more than this.
_COMMONPLACE_LENGTH = 50


def identity(row: Row, group: str) -> bytes | None:
    """Equal for the repeats of one review, and None for a row that nothing shows to be one."""
    fields = row.fields.items()
    if ids := [text for name, value in fields if _is_id(name) and (text := to_text(value))]:
        return _digest([ids, group, row.text])
    filled = [(_plain(name), text) for name, value in fields if (text := to_text(value))]
    is_long = len(row.text) > _COMMONPLACE_LENGTH
    is_telling = is_long or any(_WHO_OR_WHEN.fullmatch(name) for name, _ in filled)
    return _digest(sorted(filled)) if is_telling else None


def _digest(parts: object) -> bytes:
    return hashlib.sha256(repr(parts).encode()).digest()


@lru_cache
def _is_id(name: str) -> bool:
    return bool(_ID.fullmatch(_plain(name)))


@lru_cache
def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
