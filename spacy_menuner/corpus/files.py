"""Reading the lines of a file, compressed or not."""

import bz2
import gzip
import io
import json
import lzma
import re
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path, PurePath
from typing import Any, BinaryIO

from ..errors import InputError, quote

File = Path | zipfile.Path

MAX_LINE_LENGTH = 1_000_000
_COMPRESSED: dict[str, Callable] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_MAX_DEPTH = 100
_TOO_DEEP = f"the JSON is nested past the limit of {_MAX_DEPTH} levels"


def read_lines(
    path: File, *, keep_ends: bool = False, keep_nul: bool = False
) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines of a UTF-8 file, compressed or not.

    Even with `keep_nul`, the first line may hold no NUL, as that is the mark of UTF-16.
    """
    with open_bytes(path) as raw:
        # Escaping bad bytes, not failing on them, lets the error name their line.
        file = io.TextIOWrapper(raw, "utf-8-sig", errors="surrogateescape", newline="")
        lines = iter(lambda: file.readline(MAX_LINE_LENGTH + 2), "")
        for number, line in enumerate(lines, start=1):
            line = line if keep_ends else line.rstrip("\r\n")
            if _NOT_UTF8.search(line):
                raise InputError.at(path, number, "not UTF-8 text; save the file as UTF-8")
            if "\0" in line and (number == 1 or not keep_nul):
                problem = "the line holds a NUL character; remove it, or save the file as UTF-8"
                raise InputError.at(path, number, problem)
            if len(line) > MAX_LINE_LENGTH:
                problem = f"the line is over the limit of {MAX_LINE_LENGTH:,} characters"
                raise InputError.at(path, number, problem)
            # Files that were joined with `cat` have a BOM at each seam.
            yield number, line.removeprefix("\ufeff")


def read_json_lines(path: File) -> Iterator[tuple[int, dict[str, Any], str]]:
    """Yield each line's number, its object and the line itself."""
    for number, line in read_lines(path):
        if line.strip():
            yield number, _json_object(line, path, number), line


def _json_object(line: str, path: File, number: int) -> dict[str, Any]:
    with json_limits(path, number):
        try:
            record = json.loads(line)
        except json.JSONDecodeError as error:
            problem = f"expected one JSON object a line, found {quote(line)} ({error.msg})"
            raise InputError.at(path, number, problem) from error
    if not isinstance(record, dict):
        raise InputError.at(path, number, f"expected one JSON object a line, found {quote(line)}")
    if line.count("[") + line.count("{") > _MAX_DEPTH:
        check_depth(record, path, number)
    return record


@contextmanager
def json_limits(path: File, line: int) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except ValueError as error:
        problem = f"a number is over the limit of {sys.get_int_max_str_digits():,} digits"
        raise InputError.at(path, line, problem) from error
    except RecursionError as error:
        raise InputError.at(path, line, _TOO_DEEP) from error


def check_depth(value: Any, path: object, line: int) -> None:
    if _depth(value) > _MAX_DEPTH:
        raise InputError.at(path, line, _TOO_DEEP)


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while nests := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [x for nest in nests for x in (nest.values() if isinstance(nest, dict) else nest)]
    return depth


@contextmanager
def open_bytes(path: File) -> Iterator[BinaryIO]:
    """A file's content, decompressed. Any failure to read it becomes an InputError."""
    decompress = _COMPRESSED.get(PurePath(path.name).suffix.lower(), nullcontext)
    try:
        with path.open("rb") as raw, decompress(raw) as file:
            yield file
    except (OSError, EOFError, lzma.LZMAError, zlib.error, zipfile.BadZipFile) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot be read: {reason}") from error


def content_suffix(path: File) -> str:
    """The suffix that tells a file's format: `.jsonl` for `Reviews.JSONL.xz`."""
    name = PurePath(path.name.lower())
    return name.with_suffix("").suffix if name.suffix in _COMPRESSED else name.suffix
