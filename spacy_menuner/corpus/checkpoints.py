"""Naming a run's saved progress after its inputs, so that only the same run resumes from it."""

import glob
import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..errors import InputError
from .writing import writing_alone


def fingerprint(settings: object, inputs: Iterable[Path]) -> str:
    """Sixteen digits that change with the settings, which are JSON, and the inputs' content."""
    digest = hashlib.sha256(json.dumps(settings).encode())
    for path in inputs:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16]


def files_in(name: str | Path) -> list[Path]:
    """The files of a model that is given as a folder, and none for one given by name."""
    folder = Path(name)
    return sorted(path for path in folder.rglob("*") if path.is_file()) if folder.is_dir() else []


def checkpoint_for(output: Path, fingerprint: str) -> Path:
    return output.with_name(f"{output.name}.{fingerprint}.checkpoint")


def take_over_checkpoint(output: Path, fingerprint: str) -> Path:
    """As `checkpoint_for`, with the progress of a stopped run that differed only in its output."""
    checkpoint, ending = checkpoint_for(output, fingerprint), f".{fingerprint}.checkpoint"
    for other in sorted(output.parent.glob(f"*{ending}")):
        if not checkpoint.exists():
            its_output = other.with_name(other.name.removesuffix(ending))
            # That run may be under way, or have just finished.
            with suppress(InputError, FileNotFoundError), writing_alone(its_output):
                other.rename(checkpoint)
    return checkpoint


def count_finished_lines(checkpoint: Path) -> int:
    """For a checkpoint that grows by lines. Also removes a line that a kill cut short."""
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    checkpoint.touch()
    count = size = 0
    with checkpoint.open("r+b") as file:
        for line in file:
            if line.endswith(b"\n"):
                count, size = count + 1, size + len(line)
        file.truncate(size)
    return count


def remove_checkpoints(output: Path) -> None:
    """Those of runs with other settings too."""
    for stale in output.parent.glob(f"{glob.escape(output.name)}.{'?' * 16}.checkpoint"):
        stale.unlink()
