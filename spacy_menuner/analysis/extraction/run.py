"""One extraction. The dishes go to a checkpoint first, and the output is written from it."""

import gc
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from ...corpus.checkpoints import (
    count_finished_lines,
    files_in,
    fingerprint,
    remove_checkpoints,
    take_over_checkpoint,
)
from ...corpus.loading import load_dish_pipeline
from ...corpus.tables.read import table_files
from ...corpus.tables.values import to_json
from ...corpus.writing import WriteError, writing_alone
from ...pipeline.menu_linker import add_linker
from .dishes import FIELDS
from .earlier import Earlier
from .linking import Linking
from .output import Output
from .progress import progress
from .stream import Found, stream_dishes
from .survey import survey
from .unchanged import open_unchanged


class Summary(NamedTuple):
    reviews: int
    reviews_with_dishes: int
    mentions: int
    not_english: int


def extract(
    source: Path,
    path: Path,
    *,
    model: str,
    column: str | None = None,
    sheet: str | None = None,
    menu: Path | None = None,
    corrections: Path | None = None,
    by: str | None = None,
    min_score: float = 0.0,
    any_language: bool = False,
    processes: int = 1,
    earlier: Path | None = None,
) -> Summary:
    """`earlier` is a JSON Lines output of the same settings, whose reviews are not read again."""
    output = Output(path)
    rows = open_unchanged(source, column, sheet)
    with _saying_how_to_resume(), writing_alone(path):
        table = survey(rows, source, output.check_row)
        output.check_size(table)
        nlp = load_dish_pipeline(model)
        linking = Linking(menu, corrections, by)
        restaurant_of = linking.set_up(add_linker(nlp).linker, rows)
        settings = [column, sheet, by, min_score, any_language, [field.key for field in FIELDS]]
        inputs = [*table_files(source), *files_in(nlp.path or model), *linking.files]
        checkpoint = take_over_checkpoint(path, fingerprint(settings, inputs))
        if done := count_finished_lines(checkpoint):
            print(f"Resuming after review {done:,}")
        known = Earlier(earlier, restaurant_of)
        new = filter(known.lacks, islice(rows(), done, None))
        reviews = ((row.text, restaurant_of(row)) for row in new)
        lengths: Sequence[int] = table.lengths
        if earlier:
            pairs = enumerate(zip(rows(), lengths, strict=True))
            lengths = [length for i, (row, length) in pairs if i < done or known.lacks(row)]
        with progress(lengths, done) as advance, _collecting_seldom():
            found = stream_dishes(
                nlp,
                reviews,
                min_score=min_score,
                any_language=any_language,
                processes=processes,
                on_batch=advance,
            )
            summary = _append(checkpoint, known.among(islice(rows(), done, None), found), output)
        output.write_saved(table, zip(rows(), _lines(checkpoint), strict=True))
        remove_checkpoints(path)
    return summary


def _append(checkpoint: Path, found: Iterable[Found], output: Output) -> Summary:
    """The summary counts what earlier runs left there too."""

    def saved() -> Iterator[Found]:
        with checkpoint.open("a", encoding="utf-8", buffering=1) as file:
            for dishes in found:
                file.write(to_json(dishes) + "\n")
                yield dishes

    reviews = with_dishes = mentions = not_english = 0
    for dishes in chain(map(json.loads, _lines(checkpoint)), saved()):
        reviews += 1
        with_dishes += bool(dishes)
        mentions += len(dishes or ())
        not_english += dishes is None
        output.check_mentions(mentions)
    return Summary(reviews, with_dishes, mentions, not_english)


def _lines(checkpoint: Path) -> Iterator[str]:
    with checkpoint.open(encoding="utf-8") as file:
        yield from map(str.rstrip, file)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A batch makes many objects and few cycles, and what was loaded is no garbage."""
    thresholds = gc.get_threshold()
    gc.set_threshold(20_000)
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
        gc.set_threshold(*thresholds)


@contextmanager
def _saying_how_to_resume() -> Iterator[None]:
    try:
        yield
    except (WriteError, ChildProcessError) as error:
        raise OSError(f"{error}; the same command resumes from the work done") from error
