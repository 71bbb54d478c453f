"""Putting every command behind the guard, by the marks on its parameters.

A path is an input unless it is marked. A string is one only if it is marked READS.
"""

from collections.abc import Callable
from contextlib import ExitStack
from enum import Enum, auto
from functools import wraps
from pathlib import Path
from typing import Any, get_type_hints

from ..corpus.guard import guard_outputs
from ..corpus.writing import writing_alone
from ..errors import InputError


class Use(Enum):
    READS = auto()
    WRITES = auto()  # a file
    REPLACES = auto()  # a folder, as a whole
    FILLS = auto()  # a folder that may hold other files; the command guards its own


READS, WRITES, REPLACES, FILLS = Use


def guarded(command: Callable[..., None]) -> Callable[..., None]:
    marks = uses_of(command)

    @wraps(command)
    def run(**arguments: Any) -> None:
        paths: dict[Use, list[Path]] = {use: [] for use in Use}
        for name, given in arguments.items():
            for value in given if isinstance(given, list) else [given]:
                if value and (name in marks or isinstance(value, Path)):
                    paths[marks.get(name, READS)].append(Path(value))
        for output in paths[WRITES]:
            if output.is_dir():
                raise InputError(f"{output} is a folder; name a file to write")
        outputs = paths[WRITES] + paths[REPLACES]
        guard_outputs(paths[READS], outputs)
        with ExitStack() as locks:
            for output in outputs:
                locks.enter_context(writing_alone(output))
            command(**arguments)

    return run


def uses_of(command: Callable[..., None]) -> dict[str, Use]:
    return {
        name: mark
        for name, hint in get_type_hints(command, include_extras=True).items()
        for mark in getattr(hint, "__metadata__", ())
        if isinstance(mark, Use)
    }
