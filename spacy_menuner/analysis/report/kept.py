"""Extracting raw reviews for a report, and keeping the result for the next one."""

import json
from contextlib import suppress
from pathlib import Path

from spacy.util import get_package_path, is_package

from ...corpus.checkpoints import files_in, fingerprint
from ...corpus.tables.read import open_table, table_files
from ...corpus.writing import write_text
from ..extraction.dishes import FIELDS
from ..extraction.run import extract
from .columns import Columns
from .reviews import Options


def kept_path(output: Path) -> Path:
    return output.with_name(f"{output.stem}-dishes.jsonl")


def is_kept(path: Path) -> bool:
    """Whether a report wrote it, and nobody has changed it since."""
    return path.is_file() and _record(path).get("dishes") == fingerprint(None, [path])


def extract_once(source: Path, path: Path, options: Options) -> None:
    """Corrections are left to the report, so that one can be withdrawn with no new run."""
    _check(source, options)
    model = options.model
    pipeline = files_in(get_package_path(model) if is_package(model) else model)
    files = [file for file in pipeline if file.suffix != ".pyc"]
    keys = [field.key for field in FIELDS]
    settings = [options.column, options.sheet, options.by, options.any_language, keys]
    wanted = {
        "settings": fingerprint(settings, [*files, *filter(None, [options.menu])]),
        "reviews": fingerprint(None, table_files(source)),
    }
    record = _record(path) if is_kept(path) else {}
    if wanted.items() <= record.items():
        print(f"{path}: used again, as the reviews, the menu and the pipeline are the same")
        return
    is_alike = record.get("settings") == wanted["settings"]
    extract(
        source,
        path,
        model=model,
        column=options.column,
        sheet=options.sheet,
        menu=options.menu,
        by=options.by,
        any_language=options.any_language,
        processes=options.processes,
        earlier=path if is_alike else None,
    )
    write_text(_record_path(path), json.dumps(wanted | {"dishes": fingerprint(None, [path])}))
    print(f"{path}: the dishes, kept for the next run")


def _check(source: Path, options: Options) -> None:
    """A fault in the stars, the dates or the corrections should not wait for the model."""
    options.linker()
    rows = open_table(source, options.column, options.sheet)
    if next(rows(), None):
        columns = Columns(rows, options)
        columns.settle(list(map(columns.read, rows())))


def _record(path: Path) -> dict[str, str]:
    with suppress(FileNotFoundError, ValueError):
        return json.loads(_record_path(path).read_bytes())
    return {}


def _record_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.made-from")
