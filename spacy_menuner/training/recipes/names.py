"""Refusing a misspelt name."""

from collections.abc import Collection
from difflib import get_close_matches

from ...errors import InputError, quote


def check_name(name: object, known: Collection[str], kind: str, where: object = "") -> None:
    if name not in known:
        (nearest,) = get_close_matches(str(name).lower(), known, n=1, cutoff=0)
        problem = f"there is no {kind} {quote(str(name))}; the nearest is {nearest!r}"
        raise InputError(f"{where}: {problem}" if where else problem)
