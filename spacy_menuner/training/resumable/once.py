"""The one rule for skipping finished work.

Work is finished if it was made from the same inputs and settings, and its outputs are as it left
them. A hidden file beside the first output records both.
"""

import json
from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path

from ...corpus.checkpoints import fingerprint
from ...corpus.writing import write_text, writing_alone
from .earlier import keeping
from .inputs import identify


class Keep(Enum):
    """Which of the outputs that stand in the way go to `earlier/`."""

    NONE = auto()
    FOREIGN = auto()  # those that this work did not leave there
    ALL = auto()


def run_once(
    work: Callable[[], None], outputs: Sequence[Path], *, made_from: object, keep: Keep
) -> None:
    """`made_from` is JSON: the settings, and what `identify` gives for each input."""
    with writing_alone(outputs[0]):
        record_file = outputs[0].with_name(f".{outputs[0].name}.done")
        record = json.loads(record_file.read_bytes()) if record_file.exists() else {}
        recorded, source = record.get("outputs", {}), fingerprint(made_from, [])
        standing = [path for path in outputs if path.exists()]
        ours = [path for path in standing if recorded.get(path.name) == identify(path)]
        if record.get("made_from") == source and len(ours) == len(outputs):
            print(f"{outputs[0]} is up to date")
            return
        foreign = [path for path in standing if path not in ours]
        with keeping({Keep.NONE: [], Keep.FOREIGN: foreign, Keep.ALL: standing}[keep]):
            work()
        written = {path.name: identify(path) for path in outputs if path.exists()}
        write_text(record_file, json.dumps({"made_from": source, "outputs": written}))
