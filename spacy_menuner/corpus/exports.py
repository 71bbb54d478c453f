"""Finding the annotation files in a folder, or in the zip that WebAnno or INCEpTION exports."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePath

from ..errors import InputError
from ..files import File, content_suffix

_SUFFIXES = (".tsv", ".conll", ".iob", ".bio", ".txt", ".xml")
# What a document looked like before anyone opened it.
_UNTOUCHED = "INITIAL_CAS"


def annotation_files(source: Path, annotator: str | None = None) -> list[File]:
    if not source.exists():
        raise InputError(f"{source}: no such file or folder")
    if not source.is_dir() and content_suffix(source) != ".zip":
        return [source]
    files = list(_walk(source, annotator))
    if not files:
        by = f" by {annotator}" if annotator else ""
        raise InputError(
            f"{source}: no annotation file{by}; expected {', '.join(_SUFFIXES)}. "
            "In a project's export, choose WebAnno TSV 3 or CoNLL 2002 as the secondary format"
        )
    return files


def _walk(path: File, annotator: str | None) -> Iterator[File]:
    if path.is_file():
        if content_suffix(path) == ".zip":
            yield from _walk(_open_zip(path), annotator)
        elif content_suffix(path) in _SUFFIXES:
            yield path
    elif any((path / name).exists() for name in ("annotation", "curation", "annotation_ser")):
        yield from _project_files(path, annotator)
    else:
        for child in _children(path):
            yield from _walk(child, annotator)


def _project_files(project: File, annotator: str | None) -> Iterator[File]:
    """One file for each document: the named annotator's, the curated one or the only one."""
    folders = [project / "annotation"] + ([] if annotator else [project / "curation"])
    by_document: dict[str, dict[str, File]] = {}
    for folder in folders:
        for document in _children(folder):
            files = {PurePath(file.name).stem: file for file in _walk(document, None)}
            files.pop(_UNTOUCHED, None)
            if files:
                by_document[document.name] = files
    for name, files in sorted(by_document.items()):
        if annotator:
            yield from (file for user, file in files.items() if user.lower() == annotator.lower())
        elif len(files) == 1:
            yield from files.values()
        else:
            raise InputError(
                f"{project}: {name} is not curated, and has several annotators; "
                f"name one with --annotator: {', '.join(files)}"
            )


def _children(folder: File) -> list[File]:
    children: list[File] = list(folder.iterdir()) if folder.exists() and folder.is_dir() else []
    visible = (child for child in children if not child.name.startswith((".", "__MACOSX")))
    return sorted(visible, key=lambda child: child.name)


def _open_zip(path: File) -> zipfile.Path:
    try:
        archive = zipfile.ZipFile(path if isinstance(path, Path) else io.BytesIO(path.read_bytes()))
    except zipfile.BadZipFile as error:
        raise InputError(f"{path}: cannot be read: {error}") from error
    archive.filename = str(path)  # for messages
    return zipfile.Path(archive)
