"""Making a command skip itself when it is finished, by the marks on its parameters."""

from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any

from ..corpus.checkpoints import fingerprint
from ..corpus.guard import guard_outputs
from ..training.resumable.inputs import identify
from ..training.resumable.once import Keep, run_once
from .guard import FILLS, READS, REPLACES, WRITES, uses_of

# They change how a result is reached, and not what it is.
_NOT_SETTINGS = {"gpu_id", "checkpoint_seconds"}
# Raw text is not always what its name holds: Yelp's reviews need the file beside them.
_RAW_TEXT = {"reviews", "text"}


def skipping(
    command: Callable[..., None],
    keep: Keep = Keep.NONE,
    *,
    outputs: Callable[..., list[Path]] | None = None,
    also_from: Callable[..., object] | None = None,
) -> Callable[..., None]:
    """For what the marks cannot say, `outputs` and `also_from` get the command's arguments."""
    marks = uses_of(command)

    @wraps(command)
    def run(**arguments: Any) -> None:
        reads: list[Path] = []
        writes = outputs(**arguments) if outputs else []
        made_from = {"command": command.__name__, "also": also_from and also_from(**arguments)}
        for name, given in sorted(arguments.items()):
            values = given if isinstance(given, list) else [given]
            use = marks.get(name, READS if any(isinstance(v, Path) for v in values) else None)
            named = [value for value in values if value]
            if use in (WRITES, REPLACES):
                writes += named
            elif use is READS:
                reads += map(Path, named)
                made_from[name] = list(map(_raw_text if name in _RAW_TEXT else identify, named))
            elif use is not FILLS and name not in _NOT_SETTINGS:
                made_from[name] = given
        guard_outputs(reads, writes)
        run_once(partial(command, **arguments), writes, made_from=made_from, keep=keep)

    return run


def _raw_text(source: str | Path) -> str:
    from ..corpus.tables.read import table_files

    return fingerprint(None, table_files(Path(source)))
