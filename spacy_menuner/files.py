"""Reading lines, and writing so that a killed run leaves nothing half-written."""

import bz2
import gzip
import io
import json
import lzma
import re
import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path, PurePath
from typing import Any, BinaryIO

from .errors import InputError, quote

File = Path | zipfile.Path

MAX_LINE_LENGTH = 1_000_000
_COMPRESSED: dict[str, Callable] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_NOT_TEXT = re.compile("[\x00\udc80-\udcff]")


def read_lines(path: File, *, keep_ends: bool = False) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines of a UTF-8 file, compressed or not."""
    with open_bytes(path) as raw:
        # Escaping bad bytes, not failing on them, lets the error name their line.
        file = io.TextIOWrapper(raw, "utf-8-sig", errors="surrogateescape", newline="")
        lines = iter(lambda: file.readline(MAX_LINE_LENGTH + 2), "")
        for number, line in enumerate(lines, start=1):
            line = line if keep_ends else line.rstrip("\r\n")
            if _NOT_TEXT.search(line):
                raise InputError.at(path, number, "not UTF-8 text; save the file as UTF-8")
            if len(line) > MAX_LINE_LENGTH:
                problem = f"the line is over the limit of {MAX_LINE_LENGTH:,} characters"
                raise InputError.at(path, number, problem)
            # Files that were joined with `cat` have a BOM at each seam.
            yield number, line.removeprefix("\ufeff")


def read_json_lines(path: File) -> Iterator[tuple[int, dict[str, Any], str]]:
    """Yield each line's number, its object and the line itself."""
    for number, line in read_lines(path):
        if not line.strip():
            continue
        problem = f"expected one JSON object a line, found {quote(line)}"
        try:
            record = json.loads(line)
        except json.JSONDecodeError as error:
            raise InputError.at(path, number, f"{problem} ({error.msg})") from error
        if not isinstance(record, dict):
            raise InputError.at(path, number, problem)
        yield number, record, line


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


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a place to write a file or folder, which becomes `path` once it is complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.partial")
    _remove(draft)
    try:
        yield draft
        if draft.is_dir():
            _remove(path)
        draft.replace(path)
    finally:
        _remove(draft)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


def refuse_overwriting(source: Path, output: Path) -> None:
    if output.is_dir():
        raise InputError(f"{output} is a folder; name a file to write")
    if output.exists() and source.exists() and output.samefile(source):
        raise InputError(f"writing {output} would replace the input; choose another name")


def refuse_current_folder(output: Path) -> None:
    """For a folder that `replacing` will write, and so remove first."""
    if Path.cwd().is_relative_to(output.resolve()):
        raise InputError(f"writing {output} would replace the current folder; name a new folder")


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
