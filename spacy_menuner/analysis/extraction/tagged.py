"""Which column of an output was tagged. It is the one that has the dishes at their offsets."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from ...corpus.files import content_suffix, read_json_lines
from ...corpus.scraped import plain_text
from ...corpus.tables.names import matching
from ...corpus.tables.nested import flat
from ...corpus.tables.read import open_table
from ...corpus.tables.values import unguard
from .dishes import DISHES, FIELDS

_MENTIONS = 200
_TOP_LINES = 10_000


def tagged_column(path: Path) -> str | None:
    """None if no column has them, or this is no output. Its reader will say so."""
    votes: Counter[str] = Counter()
    with suppress(AttributeError, KeyError, OverflowError, TypeError, ValueError):
        for fields, dish in islice(_mentions(path), _MENTIONS):
            start, end = int(float(dish["start"])), int(float(dish["end"]))
            name = plain_text(str(dish["text"])).text
            texts = {key: text for key, text in fields.items() if isinstance(text, str)}
            votes.update(key for key in texts if plain_text(texts[key][start:end]).text == name)
    most = max(votes.values(), default=0)
    best = [name for name, count in votes.items() if count == most]
    return next(iter(matching(best, None) or best), None)


def _mentions(path: Path) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    suffix = content_suffix(path)
    if suffix in (".jsonl", ".ndjson", ".json"):
        for _, record, _ in islice(read_json_lines(path), _TOP_LINES):
            yield from ((flat(record), dish) for dish in record[DISHES])
        return
    for row in open_table(path, FIELDS[0].column)():
        fields = row.fields
        if suffix in (".csv", ".tsv"):
            fields = {unguard(name): unguard(value) for name, value in fields.items()}
        found = ((field, name) for field in FIELDS for name in matching(fields, field.column))
        yield fields, {field.key: fields.pop(name) for field, name in list(found)}
