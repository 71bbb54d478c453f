"""Writing so that a kill, a full disk or a second run leaves nothing half-written or lost."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ..errors import InputError

# These come from a write, and so carry no file's name.
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class WriteError(OSError):
    def __str__(self) -> str:
        return f"{self.filename}: cannot be written: {self.strerror}"


@contextmanager
def writing_alone(path: Path) -> Iterator[None]:
    """Inside, another run that wants `path` is refused, and a failure to write names `path`."""
    lock_file = _beside(path, "lock")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(lock_file, blocking=False, is_singleton=True)
        try:
            lock.acquire()
        except Timeout:
            raise InputError(f"another run is writing {path}; wait, or name another") from None
        try:
            yield
        finally:
            if lock.lock_counter == 1:
                with suppress(OSError):  # Windows keeps an open file, and filelock removes it
                    lock_file.unlink()
            lock.release()
    except OSError as error:
        is_ours = any(_beside(path, kind).name in str(error) for kind in ("lock", "partial"))
        if error.errno and (is_ours or error.errno in _NO_ROOM):
            raise WriteError(error.errno, os.strerror(error.errno), str(path)) from error
        raise


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a place to write a file or folder, which becomes `path` once it is complete.

    Scratch files may go beside that place. They are removed, after a kill by the next run.
    """
    scratch = _beside(path, "partial")
    draft, old = scratch / path.name, scratch / f"{path.name}.old"

    def clean_up() -> None:
        if old.exists() and draft.exists() and not path.exists():
            old.rename(path)
        if scratch.is_dir():
            shutil.rmtree(scratch)
        scratch.unlink(missing_ok=True)

    with writing_alone(path):
        clean_up()
        try:
            scratch.mkdir()
            yield draft
            _flush(draft)
            if draft.is_dir() and path.exists():
                path.rename(old)  # a folder cannot be replaced in one step
            elif path.is_file():
                shutil.copymode(path, draft)
            draft.replace(path)
        finally:
            clean_up()


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


def _beside(path: Path, kind: str) -> Path:
    return path.with_name(f".{path.name}.{kind}")


def _flush(draft: Path) -> None:
    """Some disks say only now that they are full, and a power cut would leave empty files."""
    for path in filter(Path.is_file, [draft, *draft.rglob("*")]):
        with path.open("r+b" if os.name == "nt" else "rb") as file:
            os.fsync(file.fileno())
