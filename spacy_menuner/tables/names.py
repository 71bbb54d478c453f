"""Finding a column by its name."""

import re
from collections.abc import Iterable
from pathlib import Path

from ..errors import InputError

_USUAL_TEXT_NAMES = {
    *("text", "review", "reviews", "reviewtext", "reviewbody", "reviewcontent"),
    *("comment", "comments", "content", "body", "feedback"),
}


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
    raise InputError.at(path, line, f"{problem}: {', '.join(map(repr, found or names))}")


def _key(name: str) -> str:
    return re.sub(r"[\s_.-]", "", name.casefold())
