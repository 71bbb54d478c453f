"""A run's output folder, which remembers what it was made from."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..checkpoints import checkpoint_for, fingerprint, remove_checkpoints
from ..errors import InputError
from ..writing import replacing


class RunFolder:
    """`settings`, which are JSON, and the content of `inputs` must decide the result."""

    def __init__(
        self, path: Path, report_name: str, *, settings: object, inputs: Iterable[Path]
    ) -> None:
        self._path = path
        self._report_name = report_name
        self._fingerprint = fingerprint(settings, inputs)
        self.checkpoint = checkpoint_for(path, self._fingerprint)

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
        remove_checkpoints(self._path)
