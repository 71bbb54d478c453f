"""Reading a recipe's file, and those that it extends."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from srsly.ruamel_yaml import YAML, YAMLError
from srsly.ruamel_yaml.constructor import DuplicateKeyError

from ...errors import InputError
from .names import check_name

REFERENCE = re.compile(r"\$\{vars\.([^}]*)\}")
_KEYS = ("extends", "workflow", "needs", "vars", "if_present", "without")
_SUFFIXES = (".yml", ".yaml")


@dataclass(frozen=True, kw_only=True)
class Known:
    recipes: Mapping[str, Path]
    workflows: Collection[str]  # and single commands
    variables: Collection[str]


@dataclass(frozen=True, kw_only=True)
class RecipeFile:
    """docs/workflow.md explains the keys."""

    workflow: list[str]
    needs: list[str]
    vars: dict[str, str]
    if_present: dict[str, str]
    without: dict[str, dict[str, str]]


def read_recipe(name: str, known: Known) -> list[RecipeFile]:
    """The files of `a` or `a+b`, each once, and after those that it extends."""
    found: dict[Path, RecipeFile] = {}

    def add(name: str, children: list[Path]) -> None:
        path = _find(name, known, children[-1] if children else None)
        if any(map(path.samefile, children)):
            raise InputError(f"{path} extends itself")
        if path.resolve() not in found:
            content = _mapping(read_yaml(path), _KEYS, "key", path, variables=known.variables)
            if not content:
                raise InputError(f"{path}: the recipe is empty; expected `extends:` or `vars:`")
            for parent in _names(content.get("extends")):
                add(parent, [*children, path])
            found[path.resolve()] = _checked(content, path, known)

    for part in [name] if Path(name).is_file() else name.split("+"):
        add(part, [])
    return list(found.values())


def read_yaml(path: Path) -> Any:
    """Each value is the text that was typed, so the version 1.10 is not the number 1.1."""
    try:
        return YAML(typ="base", pure=True).load(path.read_text(encoding="utf-8-sig"))
    except (UnicodeError, YAMLError, DuplicateKeyError) as error:
        raise InputError(f"{path}: {error}") from error


def read_variables(content: object, known: Known, where: object = "") -> dict[str, str]:
    variables = _mapping(content, known.variables, "variable", where)
    for name, value in variables.items():
        if not isinstance(value, str):
            raise InputError(f"{where}: {name} takes one value, not {value}")
        for other in REFERENCE.findall(value):
            check_name(other, known.variables, "variable", where)
    return variables


def _find(name: str, known: Known, child: Path | None) -> Path:
    if not name.lower().endswith(_SUFFIXES):
        check_name(name, known.recipes, "recipe", child or "")
        return known.recipes[name]
    path = child.parent / name if child else Path(name)
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    return path


def _checked(content: dict[str, Any], path: Path, known: Known) -> RecipeFile:
    workflow, needs = _names(content.get("workflow")), _names(content.get("needs"))
    for name in workflow:
        check_name(name, known.workflows, "workflow", path)
    for name in needs:
        check_name(name, known.variables, "variable", path)
    without = _mapping(content.get("without"), known.variables, "variable", path)
    return RecipeFile(
        workflow=workflow,
        needs=needs,
        # Inherited, the name would send its results to the other recipe's folders.
        vars={"recipe": path.stem} | read_variables(content.get("vars"), known, path),
        if_present=read_variables(content.get("if_present"), known, path),
        without={name: read_variables(more, known, path) for name, more in without.items()},
    )


def _mapping(
    content: object,
    names: Collection[str],
    kind: str,
    where: object,
    variables: Collection[str] = (),
) -> dict[str, Any]:
    content = content or {}
    if not isinstance(content, dict):
        raise InputError(f"{where}: expected lines of `{kind}: value`, found {content!r}")
    for name in content:
        if name in variables:
            raise InputError(f"{where}: {name} is a variable; indent it under `vars:`")
        check_name(name, names, kind, where)
    return content


def _names(value: object) -> list[str]:
    return [str(name) for name in (value if isinstance(value, list) else [value]) if name]
