"""The forms of `extract`'s output: a line for each review, or a row for each mention."""

import json
from collections.abc import Collection, Iterable
from itertools import count
from pathlib import Path

from ...corpus.tables.row import Row
from ...corpus.tables.values import to_json, to_text
from ...corpus.tables.write import TABLE_SUFFIXES, write_table
from ...corpus.tables.write_workbook import MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS
from ...corpus.writing import replacing
from ...errors import InputError
from ...extras import require
from .dishes import DISHES, FIELDS, NOT_TAGGED, REVIEW_NUMBER
from .stream import Found
from .survey import Survey

_MENTION_COLUMNS = {
    REVIEW_NUMBER: int,
    **{field.column: str if field.kind is list else field.kind for field in FIELDS},
}
_OTHER_FORMATS = "write .csv, .parquet or .jsonl"


class Output:
    def __init__(self, path: Path) -> None:
        suffix = path.suffix.lower()
        self.path = path
        self.is_json = suffix in (".jsonl", ".ndjson")
        self._is_workbook = suffix == ".xlsx"
        if not self.is_json and suffix not in TABLE_SUFFIXES:
            raise InputError(f"{path}: the name must end in .jsonl, {', '.join(TABLE_SUFFIXES)}")
        if suffix == ".parquet":
            require("pyarrow", f"writing {path}")
        self._added: Collection[str] = [DISHES, NOT_TAGGED] if self.is_json else _MENTION_COLUMNS

    def check_row(self, row: Row) -> None:
        names = {name.partition(".")[0] for name in row.fields} if self.is_json else row.fields
        if name := next((name for name in self._added if name in names), None):
            problem = f"the output adds a column {name!r}, so the input must not have one"
            raise InputError.at(row.path, row.line, problem)
        for name, value in row.fields.items() if self._is_workbook else ():
            if len(to_text(value)) > MAX_CELL_LENGTH:
                problem = f"{name!r} is over the {MAX_CELL_LENGTH:,} characters that xlsx holds"
                raise InputError.at(row.path, row.line, f"{problem}; {_OTHER_FORMATS}")

    def check_size(self, survey: Survey) -> None:
        """The mentions are not known yet, but they usually outnumber the reviews."""
        sizes = [
            (survey.reviews, "reviews", MAX_ROWS),
            (len(survey.columns) + len(self._added), "columns", MAX_COLUMNS),
        ]
        for size, what, limit in sizes if self._is_workbook else ():
            if size > limit:
                problem = f"{size:,} {what} are more than the {limit:,} that xlsx holds"
                raise InputError(f"{self.path}: {problem}; {_OTHER_FORMATS}")

    def check_mentions(self, mentions: int) -> None:
        if self._is_workbook and mentions > MAX_ROWS:
            raise InputError(
                f"{self.path}: the mentions are more than the {MAX_ROWS:,} rows that xlsx holds; "
                f"{_OTHER_FORMATS} in the same folder, which goes on from the work done"
            )

    def write(
        self, survey: Survey, results: Iterable[tuple[Row, Found]], numbers: Iterable[int] = ()
    ) -> None:
        """`numbers` are the reviews', if they do not simply count from 1."""
        if self.is_json:
            _write_json_lines(self.path, ((row, to_json(found)) for row, found in results))
            return
        mentions = (
            [*map(row.fields.get, survey.columns), number, *(field.cell(dish) for field in FIELDS)]
            for number, (row, dishes) in zip(numbers or count(1), results, strict=False)
            for dish in dishes or ()
        )
        write_table(self.path, survey.columns | _MENTION_COLUMNS, mentions)

    def write_saved(self, survey: Survey, results: Iterable[tuple[Row, str]]) -> None:
        """As `write`, with the dishes as `to_json` gave them."""
        if self.is_json:
            _write_json_lines(self.path, results)
        else:
            self.write(survey, ((row, json.loads(found)) for row, found in results))


def _write_json_lines(path: Path, results: Iterable[tuple[Row, str]]) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        for row, dishes in results:
            fields = (row.json or to_json(row.fields)).removesuffix("}")
            comma = ", " if fields.strip() != "{" else ""
            added = f'[], "{NOT_TAGGED}": "not English"' if dishes == "null" else dishes
            file.write(f'{fields}{comma}"{DISHES}": {added}}}\n')
