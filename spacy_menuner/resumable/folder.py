"""A run's output folder, which remembers what it was made from."""

import glob
import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..files import replacing

_DIGITS = 16


class RunFolder:
    """`settings`, which are JSON, and the content of `inputs` must decide the result."""

    def __init__(
        self, path: Path, report_name: str, *, settings: object, inputs: Iterable[Path]
    ) -> None:
        self._path = path
        self._report_name = report_name
        self._fingerprint = _fingerprint(settings, inputs)
        self.checkpoint = path.with_name(f"{path.name}.{self._fingerprint}.checkpoint")

    def finished_report(self) -> dict[str, Any] | None:
        """The report of an earlier run that makes this one needless."""
        path, report_file = self._path, self._path / self._report_name
        if report_file.exists():
            report = json.loads(report_file.read_text(encoding="utf-8"))
            if report["fingerprint"] == self._fingerprint:
                print(f"{path} is up to date")
                return report
        elif path.is_file() or (path.exists() and any(path.iterdir())):
            raise InputError(f"{path} holds other files, which would be lost; name a new folder")
        return None

    @contextmanager
    def finishing(self, report: dict[str, Any]) -> Iterator[Path]:
        """Yield a folder for the result. Once that is in place, the checkpoints go."""
        with replacing(self._path) as draft:
            draft.mkdir()
            yield draft
            text = json.dumps({"fingerprint": self._fingerprint, **report})
            (draft / self._report_name).write_text(text, encoding="utf-8")
        pattern = f"{glob.escape(self._path.name)}.{'?' * _DIGITS}.checkpoint"
        for stale in self._path.parent.glob(pattern):
            stale.unlink()


def files_in(name: str) -> list[Path]:
    """The files of a model that is given as a folder, and none for one given by name."""
    folder = Path(name)
    return sorted(path for path in folder.rglob("*") if path.is_file()) if folder.is_dir() else []


def _fingerprint(settings: object, inputs: Iterable[Path]) -> str:
    digest = hashlib.sha256(json.dumps(settings).encode())
    for path in inputs:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:_DIGITS]
