"""Linking the dishes of `extract`'s output again, with another menu or other corrections."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..corpus.tables.row import Row
from ..corpus.tables.values import to_json
from ..errors import InputError
from ..linking.linker import Linker
from .extraction.dishes import DISHES, NOT_TAGGED, Dish
from .extraction.linking import Linking
from .extraction.output import Output
from .extraction.relink import link_dishes
from .extraction.stream import Found
from .extraction.survey import survey
from .report.extracted import Extracted, Record


def link(source: Path, path: Path, linking: Linking, column: str | None = None) -> Counter[str]:
    """Returns the number of `mentions`, and of those with an `id` and with a `menu_item`."""
    output, extracted, linker = Output(path), Extracted(source, column), Linker()
    if output.is_json and not extracted.is_whole:
        problem = f"{source} lacks the reviews with no dish, which JSON Lines must have"
        raise InputError(f"{problem}; write .csv, .tsv, .xlsx or .parquet")
    restaurant_of = linking.set_up(linker, extracted.rows)
    numbers = []

    def rows() -> Iterator[Row]:
        for record in extracted:
            numbers.append(record.number)
            yield record.row

    table = survey(rows, source, output.check_row)
    output.check_size(table)
    counts: Counter[str] = Counter()

    def results() -> Iterator[tuple[Row, Found]]:
        for record in extracted:
            row = _as_given(record.row)
            if record.not_tagged:
                yield row, None
                continue
            dishes = link_dishes(linker, record.plain.text, record.dishes, restaurant_of(row))
            counts["mentions"] += len(dishes)
            counts.update(key for dish in dishes for key in ("id", "menu_item") if dish[key])
            output.check_mentions(counts["mentions"])
            yield row, [_in_source(dish, record) for dish in dishes]

    output.write(table, results(), numbers)
    return counts


def _in_source(dish: Dish, record: Record) -> Dish:
    def moved(words: Dish) -> Dish:
        start, end = record.plain.to_source(words["start"], words["end"])
        return words | {"start": start, "end": end}

    return moved(dish) | {"opinions": list(map(moved, dish["opinions"]))}


def _as_given(row: Row) -> Row:
    """Without what `extract` added to its line. The rest is not parsed, so 1.10 stays 1.10."""
    if row.json is None:
        return row
    fields, key, rest = row.json.rpartition(f', "{DISHES}": ')
    with suppress(ValueError):
        if key and json.loads(f'{{"{DISHES}": {rest}').keys() <= {DISHES, NOT_TAGGED}:
            return row._replace(json=fields + "}")
    # Another program has written it since.
    kept = {k: value for k, value in json.loads(row.json).items() if k not in (DISHES, NOT_TAGGED)}
    return row._replace(json=to_json(kept))
