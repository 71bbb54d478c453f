"""`menuner step COMMAND`, which project.yml runs: commands that skip themselves when finished."""

from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import typer

from ...training.resumable.once import Keep
from ..ablate import ablate
from ..augment import augment
from ..calibrate import calibrate
from ..convert import convert
from ..evaluate import evaluate
from ..finetune import finetune
from ..guard import guarded
from ..label import label
from ..mine import mine
from ..optimize import optimize
from ..package import package
from ..pretrain import pretrain
from ..skipping import skipping
from ..tagger import tagger
from ..vectors import vectors
from .check import check, download
from .corpora import copy, corpora, corpus_files, names, origin, starter
from .install import install
from .opinions import evaluate_opinions, opinion_inputs, opinions
from .plots import plotting_if_possible
from .prune import prune
from .train import config_inputs, train


def _wheel(output: Path, name: str, version: str, **_: Any) -> list[Path]:
    return [output / f"en_{name}-{version}-py3-none-any.whl"]


_COMMANDS: list[Callable] = [
    download,
    check,
    install,
    # The user names its folder, so other files there are refused, not moved.
    skipping(vectors),
    skipping(corpora, Keep.FOREIGN, outputs=corpus_files),
    skipping(names, Keep.FOREIGN),
    skipping(opinions, Keep.FOREIGN, also_from=opinion_inputs),
    *(skipping(command, Keep.FOREIGN) for command in (convert, starter, origin, copy, mine)),
    *(skipping(command, Keep.FOREIGN) for command in (augment, label, finetune, prune, tagger)),
    *(skipping(command, Keep.ALL) for command in (pretrain, calibrate, optimize)),
    plotting_if_possible(skipping(evaluate, Keep.ALL)),
    skipping(evaluate_opinions, Keep.ALL),
    skipping(
        train,
        Keep.ALL,
        outputs=lambda output, **_: [output / "model-best"],
        also_from=config_inputs,
    ),
    skipping(package, Keep.ALL, outputs=_wheel, also_from=lambda **_: version("spacy-menuner")),
    skipping(ablate, Keep.ALL, outputs=lambda findings, **_: [findings]),
]

steps = typer.Typer(help="The steps of project.yml.")
for _command in _COMMANDS:
    steps.command()(guarded(_command))
