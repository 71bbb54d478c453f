"""From a recipe and the command line to the workflows and variables of a run."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ...errors import InputError
from .file import REFERENCE, Known, read_recipe, read_variables, read_yaml
from .names import check_name
from .project import Project

# weasel pastes a value into JSON, and that into a command, with no escapes.
_UNQUOTABLE = re.compile(r'["\\$\x00-\x1f]')


class Plan(NamedTuple):
    workflows: list[str]
    variables: dict[str, str]
    scripts: list[str]  # the command lines that weasel will run


def make_plan(project: Project, recipe: str, workflow: str, given: Mapping[str, str]) -> Plan:
    config = read_yaml(project.file("project.yml"))
    commands = {command["name"]: command["script"] for command in config["commands"]}
    steps = {name: [name] for name in commands} | config["workflows"]
    known = Known(recipes=project.recipes(), workflows=steps, variables=config["vars"])
    files = read_recipe(recipe, known)
    given = read_variables(dict(given), known)
    workflows = next((file.workflow for file in reversed(files) if file.workflow), ["all"])
    if workflow:
        check_name(workflow, steps, "workflow")
        workflows = [workflow]

    values = config["vars"]
    optional: set[str] = set()
    for file in files:
        values = _changed(values, file.vars | file.if_present)
        optional = optional - file.vars.keys() | file.if_present.keys()
    values = _changed(values, given)
    downloads = {Path(asset["dest"]).parent for asset in config.get("assets", ())}
    for name in optional - given.keys():
        path = Path(_value(name, values))
        if path not in downloads and not (project.folder / path).exists():
            values[name] = ""
    for file in files:
        for name in file.needs:
            if not _value(name, values):
                raise InputError(f"the recipe {recipe} needs --vars.{name}")
    for name, others in [item for file in files for item in file.without.items()]:
        if not _value(name, values):
            values |= others | {key: value for key, value in given.items() if key != name}

    variables = {name: _quotable(name, _value(name, values)) for name in values}
    lines = (line for name in workflows for step in steps[name] for line in commands[step])
    scripts = [REFERENCE.sub(lambda match: variables[match[1]], line) for line in lines]
    return Plan(workflows, variables, scripts)


def _changed(values: dict[str, str], changes: Mapping[str, str]) -> dict[str, str]:
    """A corpus's name does not pass to the one that takes its place."""
    is_replaced = values["train"] and changes.get("train", values["train"]) != values["train"]
    return values | ({"corpus_name": ""} if is_replaced else {}) | dict(changes)


def _value(name: str, values: Mapping[str, str], users: Sequence[str] = ()) -> str:
    if name in users:
        raise InputError(f"the variable {name} refers to itself")
    return REFERENCE.sub(lambda match: _value(match[1], values, [*users, name]), values[name])


def _quotable(name: str, value: str) -> str:
    value = value.replace(os.sep, "/")
    if found := _UNQUOTABLE.search(value):
        raise InputError(f"{name} is {value!r}, but a variable cannot hold {found[0]!r}")
    return value
