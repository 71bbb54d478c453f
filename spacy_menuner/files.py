"""Reading lines, and writing so that a killed run leaves nothing half-written."""

import lzma
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import smart_open

from .errors import InputError

MAX_LINE_LENGTH = 1_000_000
_COMPRESSED = {".gz", ".bz2", ".xz"}
_NOT_TEXT = re.compile("[\x00\udc80-\udcff]")


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines of a UTF-8 file, compressed or not, without their endings."""
    try:
        # Escaping bad bytes, not failing on them, lets the error name their line.
        with smart_open.open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
            lines = iter(lambda: file.readline(MAX_LINE_LENGTH + 1), "")
            for number, line in enumerate(lines, start=1):
                line = line.removesuffix("\n")
                if _NOT_TEXT.search(line):
                    raise InputError.at(path, number, "not UTF-8 text; save the file as UTF-8")
                if len(line) > MAX_LINE_LENGTH:
                    problem = f"the line is over the limit of {MAX_LINE_LENGTH:,} characters"
                    raise InputError.at(path, number, problem)
                # Files that were joined with `cat` have a BOM at each seam.
                yield number, line.removeprefix("\ufeff")
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot be read: {reason}") from error


def content_suffix(path: Path) -> str:
    """The suffix that tells a file's format: `.jsonl` for `Reviews.JSONL.xz`."""
    if path.suffix.lower() in _COMPRESSED:
        path = path.with_suffix("")
    return path.suffix.lower()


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
        draft.write_text(text, encoding="utf-8")


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
