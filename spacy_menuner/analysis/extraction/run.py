"""One extraction. The dishes go to a checkpoint first, and the output is written from it."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from ...corpus.checkpoints import (
    count_finished_lines,
    files_in,
    fingerprint,
    remove_checkpoints,
    take_over_checkpoint,
)
from ...corpus.loading import load_dish_pipeline
from ...corpus.tables.read import table_files
from ...corpus.writing import WriteError, writing_alone
from .dishes import FIELDS, Dish, readable
from .output import Output
from .stream import stream_dishes
from .survey import survey
from .unchanged import open_unchanged


class Summary(NamedTuple):
    reviews: int
    reviews_with_dishes: int
    mentions: int


def extract(
    source: Path,
    path: Path,
    *,
    model: str,
    column: str | None = None,
    sheet: str | None = None,
    min_score: float = 0.0,
    processes: int = 1,
) -> Summary:
    output = Output(path)
    rows = open_unchanged(source, column, sheet)
    with _saying_how_to_resume(), writing_alone(path):
        table = survey(rows, source, output.check_row)
        output.check_size(table)
        nlp = load_dish_pipeline(model)
        settings = [column, sheet, min_score, [field.key for field in FIELDS]]
        inputs = [*table_files(source), *files_in(nlp.path or model)]
        checkpoint = take_over_checkpoint(path, fingerprint(settings, inputs))
        if done := count_finished_lines(checkpoint):
            print(f"Resuming after review {done:,}")
        texts = (readable(row.text) for row in islice(rows(), done, None))
        found = stream_dishes(nlp, texts, min_score=min_score, processes=processes)
        with tqdm(found, initial=done, total=table.reviews, unit=" reviews", mininterval=2) as bar:
            mentions = _append(checkpoint, bar, output)
        output.write(table, zip(rows(), _read(checkpoint), strict=True))
        with_dishes = sum(map(bool, _read(checkpoint)))
        remove_checkpoints(path)
    return Summary(table.reviews, with_dishes, mentions)


def _append(checkpoint: Path, found: Iterable[list[Dish]], output: Output) -> int:
    """Returns the number of mentions, with those of earlier runs."""
    mentions = sum(map(len, _read(checkpoint)))
    output.check_mentions(mentions)
    with checkpoint.open("a", encoding="utf-8", buffering=1) as file:
        for dishes in found:
            file.write(json.dumps(dishes) + "\n")
            mentions += len(dishes)
            output.check_mentions(mentions)
    return mentions


def _read(checkpoint: Path) -> Iterator[list[Dish]]:
    with checkpoint.open(encoding="utf-8") as file:
        yield from map(json.loads, file)


@contextmanager
def _saying_how_to_resume() -> Iterator[None]:
    try:
        yield
    except (WriteError, ChildProcessError) as error:
        raise OSError(f"{error}; the same command resumes from the work done") from error
