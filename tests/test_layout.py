"""A folder imports only from those before it. docs/code.md has the map."""

import ast
from functools import cache
from importlib.util import resolve_name

import pytest

from support import ROOT

PACKAGE = "spacy_menuner"
ORDER = [
    *("errors", "extras", "corpus", "linking", "runtime", "graphs", "layers", "models"),
    *("pipeline", "analysis", "training", "registry", "spark", "cli", "__main__"),
]
FORBIDDEN = {
    "corpus": {"torch", "transformers", "spacy_transformers", "onnxruntime"},
    "linking": {"torch", "transformers", "spacy", "onnxruntime"},
    "runtime": {"torch", "transformers", "spacy_transformers"},
    "graphs": {"torch", "transformers", "spacy", "thinc"},
    "layers": {"spacy", "thinc", "spacy_transformers"},
}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / PACKAGE).rglob("*.py")
}


@cache
def imports(module):
    """Also those inside functions."""
    path, found = MODULES[module], set()
    package = ".".join(path.parent.relative_to(ROOT).parts)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{source}.{alias.name}" for alias in node.names)
            found.update(name if name in MODULES else source for name in names)
    return found


def part_of(module):
    return module.split(".")[1]


def modules_of(part):
    return [module for module in MODULES if module != PACKAGE and part_of(module) == part]


def test_every_part_has_a_place():
    assert {part_of(module) for module in MODULES if module != PACKAGE} == set(ORDER)


@pytest.mark.parametrize("part", ORDER)
def test_imports_go_one_way(part):
    later = ORDER[ORDER.index(part) + 1 :]
    ours = [(m, other) for m in modules_of(part) for other in imports(m) if other in MODULES]
    assert [pair for pair in ours if part_of(pair[1]) in later] == []


@pytest.mark.parametrize("part", FORBIDDEN)
def test_a_part_does_not_reach_a_forbidden_library_by_any_route(part):
    reached, pending = set(), modules_of(part)
    while pending:
        new = imports(pending.pop()) - reached
        reached |= new
        pending += new & MODULES.keys()
    assert {name.partition(".")[0] for name in reached} & FORBIDDEN[part] == set()
