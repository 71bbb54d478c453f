"""Telling a damaged file of a saved pipeline from a whole one."""

import hashlib
from pathlib import Path

import srsly

from ..errors import InputError

_NAME = "checksums.json"
_PARSERS = {
    **dict.fromkeys(("meta.json", "strings.json", "cfg", _NAME), srsly.read_json),
    **dict.fromkeys(("model", "tokenizer", "lookups.bin", "key2row"), srsly.read_msgpack),
}


def write_checksums(component: Path) -> None:
    """Of a component's weights, and of the tokenizer and weights that come before it.

    spaCy saves a pipeline in that order, so those files are in place and the later ones are not.
    """
    names = ["model"]
    if (earlier := _earlier(component)) is not None:
        names += ["../tokenizer", *(f"../{name}/model" for name in earlier)]
    sums = {name: _sha256(component / name) for name in names if (component / name).is_file()}
    srsly.write_json(component / _NAME, sums)


def checked_siblings(component: Path) -> list[str]:
    """The earlier components of its pipeline that were saved with weights and checksums."""
    return [
        name
        for name in _earlier(component) or ()
        if all((component.parent / name / file).is_file() for file in ("model", _NAME))
    ]


def verify_checksums(component: Path) -> None:
    """A missing file is spaCy's to report: its component may have been excluded."""
    listing = component / _NAME
    for name, expected in (srsly.read_json(listing) if listing.exists() else {}).items():
        path = component / name
        if path.is_file() and _sha256(path) != expected:
            raise damaged(path.resolve())


def unreadable_file(pipeline: Path) -> Path | None:
    """To explain why a pipeline failed to load, with or without checksums."""
    for path in sorted(pipeline.rglob("*")):
        if path.name in _PARSERS and path.is_file():
            try:
                _PARSERS[path.name](path)
            except ValueError:
                return path
    return None


def damaged(path: Path) -> InputError:
    return InputError(f"{path} is damaged; copy or install the pipeline again")


def _earlier(component: Path) -> list[str] | None:
    """None unless the folder is a pipeline's."""
    meta = component.parent / "meta.json"
    saved = srsly.read_json(meta).get("components", []) if meta.is_file() else []
    return saved[: saved.index(component.name)] if component.name in saved else None


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
