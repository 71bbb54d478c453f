"""Keeping the results that a run would replace."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from .inputs import identify


def earlier_place(path: Path, made_at: float) -> Path:
    """A free place, such as `earlier/2030-01-31-174502/NAME` beside `path`."""
    time = datetime.fromtimestamp(made_at).strftime("%Y-%m-%d-%H%M%S")
    folders = (f"{time}-{n}" if n > 1 else time for n in count(1))
    places = (path.parent / "earlier" / folder / path.name for folder in folders)
    return next(place for place in places if not place.exists())


@contextmanager
def keeping(paths: Sequence[Path]) -> Iterator[None]:
    """Move them to `earlier/`. Each goes back if nothing has taken its place in the end."""
    made_at = max((path.stat().st_mtime for path in paths), default=0)
    places = {path: earlier_place(path, made_at) for path in paths}
    for path, place in places.items():
        place.parent.mkdir(parents=True, exist_ok=True)
        path.rename(place)
        print(f"Keeping the earlier {path} as {place}", flush=True)
    try:
        yield
    finally:
        for path, place in places.items():
            _settle(path, place)


def _settle(path: Path, place: Path) -> None:
    if not path.exists():
        place.rename(path)
        print(f"Nothing replaced {path}, so it is back in place")
    elif identify(path) == identify(place):
        (shutil.rmtree if place.is_dir() else Path.unlink)(place)
        print(f"{path} came out the same, so no copy is kept")
    with suppress(OSError):
        place.parent.rmdir()
        place.parent.parent.rmdir()
