"""A long run's output folder, and its checkpoint."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ...corpus.checkpoints import checkpoint_for, fingerprint, remove_checkpoints
from ...corpus.writing import replacing
from ...errors import InputError


class RunFolder:
    """`settings`, which are JSON, and the content of `inputs` must decide the result."""

    def __init__(
        self, path: Path, report_name: str, *, settings: object, inputs: Iterable[Path]
    ) -> None:
        is_taken = path.is_file() or (path.exists() and any(path.iterdir()))
        if is_taken and not (path / report_name).exists():
            raise InputError(f"{path} holds other files, which would be lost; name a new folder")
        self._path = path
        self._report_name = report_name
        self.checkpoint = checkpoint_for(path, fingerprint(settings, inputs))

    @contextmanager
    def finishing(self, report: dict[str, Any]) -> Iterator[Path]:
        """Yield a folder for the result. Once that is in place, the checkpoints go."""
        with replacing(self._path) as draft:
            draft.mkdir()
            yield draft
            (draft / self._report_name).write_text(json.dumps(report), encoding="utf-8")
        remove_checkpoints(self._path)
