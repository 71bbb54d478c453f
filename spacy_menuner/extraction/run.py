"""One extraction. The dishes go to a checkpoint first, and the output is written from it."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pyarrow
from tqdm import tqdm

from ..checkpoints import (
    checkpoint_for,
    count_finished_lines,
    files_in,
    fingerprint,
    remove_checkpoints,
)
from ..errors import InputError
from ..loading import load_dish_pipeline
from ..tables.read import open_table
from ..tables.row import Row
from ..tables.values import to_json
from ..tables.write import TABLE_SUFFIXES, write_table
from ..writing import replacing
from .dishes import DISHES, MENTION_COLUMNS, REVIEW_NUMBER, Dish, readable
from .stream import stream_dishes
from .survey import survey

_MENTION_TYPES = dict(
    zip(
        [REVIEW_NUMBER, *MENTION_COLUMNS],
        map(pyarrow.type_for_alias, ["int64", "string", "int64", "int64", "string", "double"]),
        strict=True,
    )
)


class Summary(NamedTuple):
    reviews: int
    reviews_with_dishes: int
    mentions: int


def extract(
    source: Path,
    output: Path,
    *,
    model: str,
    column: str | None = None,
    sheet: str | None = None,
    min_score: float = 0.0,
    processes: int = 1,
) -> Summary:
    is_json = output.suffix.lower() in (".jsonl", ".ndjson")
    if not is_json and output.suffix.lower() not in TABLE_SUFFIXES:
        raise InputError(f"{output}: the name must end in .jsonl, {', '.join(TABLE_SUFFIXES)}")
    rows = open_table(source, column, sheet)
    total, columns = survey(rows, source, [DISHES] if is_json else _MENTION_TYPES)
    nlp = load_dish_pipeline(model)
    inputs = [source, *files_in(nlp.path or model)]
    checkpoint = checkpoint_for(output, fingerprint([column, sheet, min_score], inputs))
    if done := count_finished_lines(checkpoint):
        print(f"Resuming after review {done:,}")
    texts = (readable(row.text) for row in islice(rows(), done, None))
    found = stream_dishes(nlp, texts, min_score=min_score, processes=processes)
    with checkpoint.open("a", encoding="utf-8", buffering=1) as file:
        for dishes in tqdm(found, initial=done, total=total, unit=" reviews", mininterval=2):
            file.write(json.dumps(dishes) + "\n")

    results = zip(rows(), _read_dishes(checkpoint), strict=True)
    if is_json:
        _write_json_lines(output, results)
    else:
        mentions = (
            [*map(row.fields.get, columns), number, *dish.values()]
            for number, (row, dishes) in enumerate(results, start=1)
            for dish in dishes
        )
        write_table(output, columns | _MENTION_TYPES, mentions)
    counts = [len(dishes) for dishes in _read_dishes(checkpoint) if dishes]
    remove_checkpoints(output)
    return Summary(total, len(counts), sum(counts))


def _read_dishes(checkpoint: Path) -> Iterator[list[Dish]]:
    with checkpoint.open(encoding="utf-8") as file:
        yield from map(json.loads, file)


def _write_json_lines(output: Path, results: Iterator[tuple[Row, list[Dish]]]) -> None:
    with replacing(output) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        for row, dishes in results:
            fields = (row.json or to_json(row.fields)).removesuffix("}")
            file.write(f'{fields}, "{DISHES}": {to_json(dishes)}}}\n')
