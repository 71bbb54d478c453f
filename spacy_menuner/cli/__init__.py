"""The `menuner` command. Commands import what they need when they run, so that help is quick."""

import os
import sys
from collections.abc import Callable

import typer

from ..errors import InputError
from ..extras import what_to_install
from .ablate import ablate
from .augment import augment
from .benchmark import benchmark
from .calibrate import calibrate
from .compare import compare
from .convert import convert
from .evaluate import evaluate
from .extract import extract
from .fetch import fetch
from .finetune import finetune
from .graph import graph
from .guard import guarded
from .label import label
from .link import link
from .mine import mine
from .optimize import optimize
from .package import package
from .preannotate import preannotate
from .pretrain import pretrain
from .report import report, summarize
from .run import run
from .skipping import skipping
from .split import split
from .steps import steps
from .tag import tag
from .tagger import tagger
from .update import update
from .vectors import vectors

app = typer.Typer(
    help="Find dish names in restaurant reviews.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
_PANELS: dict[str, list[Callable]] = {
    "Use a pipeline": [tag, extract, link, report, summarize, graph, preannotate, update],
    "Prepare data": [fetch, convert, split, mine, augment, label],
    "Make a pipeline": [
        skipping(pretrain),
        skipping(finetune),
        skipping(vectors),
        tagger,
        optimize,
        calibrate,
        package,
    ],
    "Measure a pipeline": [evaluate, compare, ablate, benchmark],
}
app.command(rich_help_panel="Start here", context_settings={"ignore_unknown_options": True})(run)
for _panel, _commands in _PANELS.items():
    for _command in _commands:
        app.command(rich_help_panel=_panel)(guarded(_command))
app.add_typer(steps, name="step", hidden=True)


def main() -> None:
    if sys.platform == "linux":
        # Huge pages spare torch a page fault for every 4 KB of each new gradient.
        os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
    # In bfloat16, torch compiles a kernel for each shape of batch, and keeps only 1,024.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "40000")
    try:
        app(prog_name="menuner")
    except (InputError, OSError) as error:
        sys.exit(f"Error: {error}")
    except ModuleNotFoundError as error:
        if advice := what_to_install((error.name or "").partition(".")[0], "this command"):
            sys.exit(f"Error: {advice}")
        raise
