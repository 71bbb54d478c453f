import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter
from typer.main import get_group

from ..errors import InputError, quote
from ..extras import require
from .steps import steps

_PREFIX = "--vars."
_STEP = "python -m spacy_menuner step "


def run(
    recipe: Annotated[
        str, Argument(help="A name, such as starter, full or own, or your own .yml file.")
    ],
    more: Annotated[
        list[str] | None,
        Argument(
            metavar="WORKFLOW",
            help="A workflow or command of project.yml. Change a variable with --vars.NAME VALUE.",
        ),
    ] = None,
) -> None:
    """Train a pipeline by a recipe, in the current folder. Run it again to resume."""
    from weasel.cli.run import project_run

    from ..training.recipes.plan import make_plan
    from ..training.recipes.project import Project

    require("torch", "training")
    project = Project(Path.cwd())
    plan = make_plan(project, recipe, *_read_arguments(list(more or ())))
    _check_values(plan.scripts)
    if any(script.startswith(f"{_STEP}ablate ") for script in plan.scripts):
        require("matplotlib", "the step ablate")
    project.update()
    overrides = {f"vars.{name}": value for name, value in plan.variables.items()}
    try:
        for workflow in plan.workflows:
            project_run(project.folder, workflow, overrides=overrides)
    finally:
        # weasel always writes it, though no step is skipped by it.
        (project.folder / "project.lock").unlink(missing_ok=True)


def _read_arguments(words: list[str]) -> tuple[str, dict[str, str]]:
    workflow, variables = "", {}
    while words:
        word = words.pop(0)
        if word.startswith(_PREFIX):
            name, equals, value = word.removeprefix(_PREFIX).partition("=")
            if not equals and (not words or words[0].startswith("--")):
                raise InputError(f"{word} needs a value")
            variables[name.replace("-", "_")] = value if equals else words.pop(0)
        elif workflow or word.startswith("-"):
            raise InputError(f"expected {_PREFIX}NAME VALUE, found {quote(word)}")
        else:
            workflow = word
    return workflow, variables


def _check_values(scripts: list[str]) -> None:
    """Parse the steps' arguments now, so that a bad one does not wait for the steps before it."""
    commands = get_group(steps).commands
    for script in scripts:
        if script.startswith(_STEP):
            name, *arguments = shlex.split(script.removeprefix(_STEP))
            try:
                commands[name].make_context(name, arguments)
            except BadParameter as error:
                raise InputError(f"in the step {name}: {error.format_message()}") from error
