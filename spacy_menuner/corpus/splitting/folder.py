"""The folder of a split. Its files are stamped, so that a later split knows them."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..conversion import describe_docs
from ..docbin import read_docs, read_stamp, write_docs
from ..guard import guard_outputs
from .assign import Settings, assign
from .repeats import text_key

_STAMP = "split"


def guard_sets(source: Path, folder: Path, settings: Settings) -> None:
    paths = [
        path for path in _paths(folder).values() if _is_wanted(path, settings) or _is_ours(path)
    ]
    guard_outputs([source], unnamed=dict.fromkeys(paths, _is_ours))


def write_sets(documents: list[list[Doc]], folder: Path, settings: Settings) -> list[str]:
    """Call `guard_sets` first. Returns the lines of a report."""
    paths, stamp = _paths(folder), {_STAMP: asdict(settings)}
    homes = {
        text_key(doc): name
        for name, path in paths.items()
        if read_stamp(path) == stamp
        for doc in read_docs(path, Vocab())
    }
    names = iter(assign(documents, settings, homes))
    placed = [[(next(names), doc) for doc in document] for document in documents]
    report = []
    if parted := sum(len({name for name, _ in document}) > 1 for document in placed):
        report.append(
            f"{parted:,} of {len(documents):,} documents are parted by sentence, "
            "for their size or for a sentence that another has too"
        )
    # A killed run may then leave a set missing, but never one that overlaps the others.
    for path in paths.values():
        if _is_ours(path) and read_stamp(path) != stamp:
            path.unlink()
    for name, path in paths.items():
        if _is_wanted(path, settings):
            docs = [doc for document in placed for home, doc in document if home == name]
            write_docs(path, docs, stamp=stamp)
            report.append(f"{path}: {describe_docs(docs)}")
        elif path.exists():
            report.append(f"{path} is no part of this split, and is left as it is")
    return report


def _paths(folder: Path) -> Mapping[str, Path]:
    return {name: folder / f"{name}.spacy" for name in ("train", "dev", "test")}


def _is_wanted(path: Path, settings: Settings) -> bool:
    return path.stem in ("train", *settings.held_out)


def _is_ours(path: Path) -> bool:
    return _STAMP in read_stamp(path)
