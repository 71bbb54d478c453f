"""One extraction. The dishes go to a checkpoint first, and the output is written from it."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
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
        with progress(lengths, done) as advance:
            found = stream_dishes(
                nlp,
                reviews,
                min_score=min_score,
                any_language=any_language,
                processes=processes,
                on_batch=advance,
            )
            mentions = _append(checkpoint, known.among(islice(rows(), done, None), found), output)
        output.write(table, zip(rows(), _read(checkpoint), strict=True))
        kinds = Counter(None if found is None else bool(found) for found in _read(checkpoint))
        remove_checkpoints(path)
    return Summary(table.reviews, kinds[True], mentions, not_english=kinds[None])


def _append(checkpoint: Path, found: Iterable[Found], output: Output) -> int:
    """Returns the number of mentions, with those of earlier runs."""
    mentions = sum(len(dishes or ()) for dishes in _read(checkpoint))
    output.check_mentions(mentions)
    with checkpoint.open("a", encoding="utf-8", buffering=1) as file:
        for dishes in found:
            file.write(json.dumps(dishes) + "\n")
            mentions += len(dishes or ())
            output.check_mentions(mentions)
    return mentions


def _read(checkpoint: Path) -> Iterator[Found]:
    with checkpoint.open(encoding="utf-8") as file:
        yield from map(json.loads, file)


@contextmanager
def _saying_how_to_resume() -> Iterator[None]:
    try:
        yield
    except (WriteError, ChildProcessError) as error:
        raise OSError(f"{error}; the same command resumes from the work done") from error
