"""Finding a column by its name."""

import re
from collections.abc import Iterable
from pathlib import Path

from ...errors import InputError, quote

_USUAL_TEXT_NAMES = {
    *("text", "review", "reviews", "reviewtext", "reviewbody", "reviewcontent"),
    *("comment", "comments", "content", "body", "feedback"),
}
_MAX_SHOWN = 40


class NoColumnError(InputError):
    """The table has no such column, so it may be a table of something else."""


def matching(names: Iterable[str], wanted: str | None) -> list[str]:
    """Apart from letter case, spaces and underscores. None wants a usual name for review text."""
    names = list(names)
    if wanted in names:
        return [wanted]
    keys = _USUAL_TEXT_NAMES if wanted is None else {_key(wanted)}
    return [name for name in names if _key(name) in keys]


def find_column(
    names: Iterable[str], wanted: str | None, path: Path, line: int, option: str = "--column"
) -> str:
    names = list(names)
    found = matching(names, wanted)
    if len(found) == 1:
        return found[0]
    what = "of review text" if wanted is None else f"named {wanted!r}"
    problem = f"{'more than one' if found else 'no'} column {what}; name one with {option}"
    choices = [quote(name) for name in found or names]
    if len(choices) > _MAX_SHOWN:
        choices[_MAX_SHOWN:] = [f"and {len(choices) - _MAX_SHOWN:,} more"]
    error = InputError if found else NoColumnError
    raise error.at(path, line, f"{problem}: {', '.join(choices)}")


def words_of(name: str) -> list[str]:
    """`reviewReply.update_time` has four."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


def _key(name: str) -> str:
    return re.sub(r"[\s_.-]", "", name.casefold())
