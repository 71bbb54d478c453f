"""Reading what `extract` wrote: a line for each review, or a row for each mention."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError, quote
from ..extraction.dishes import DISHES, MENTION_COLUMNS, REVIEW_NUMBER
from ..tables.names import find_column, matching
from ..tables.read import open_table
from ..tables.row import Row
from ..tables.values import to_text

_RATING = re.compile(r"(\d+(?:[.,]\d+)?)(?: */ *5| *stars?)?", re.IGNORECASE)


class Review(NamedTuple):
    text: str
    spans: list[tuple[int, int]]
    group: str
    rating: float | None


class ExtractedReviews:
    def __init__(
        self,
        path: Path,
        *,
        column: str | None,
        by: str | None,
        rating: str | None,
        min_score: float,
    ) -> None:
        self._path = path
        self._rows = open_table(path, column)
        self._min_score = min_score
        first = next(self._rows(), None)
        if first is None:
            raise InputError(f"{path}: the file has no row")
        # A table of mentions lacks the reviews that have none.
        self.is_whole = DISHES in first.fields and REVIEW_NUMBER not in first.fields
        self.by = by and self._find(by, "--by")
        self._rating = rating and self._find(rating, "--rating")
        self.bad_ratings: dict[int, str] = {}

    def __iter__(self) -> Iterator[Review]:
        for _, group in groupby(self._rows(), key=self._review_key):
            rows = list(group)
            row = rows[0]
            try:
                text, spans = self._spans(rows)
            except (KeyError, TypeError, ValueError) as error:
                problem = f"expected a review and its dishes as `menuner extract` writes ({error})"
                raise InputError.at(self._path, row.line, problem) from error
            value = to_text(row.fields.get(self.by)) if self.by else ""
            yield Review(text, spans, " ".join(value.split()), self._stars(row))

    def _review_key(self, row: Row) -> Any:
        return row.line if self.is_whole else row.fields.get(REVIEW_NUMBER)

    def _find(self, wanted: str, option: str) -> str:
        # In JSON Lines, the first rows may lack a field.
        row = next((row for row in self._rows() if matching(row.fields, wanted)), None)
        row = row or next(self._rows())
        return find_column(row.fields, wanted, self._path, row.line, option)

    def _spans(self, rows: list[Row]) -> tuple[str, list[tuple[int, int]]]:
        text = to_text(rows[0].text)
        if self.is_whole:
            dishes = rows[0].fields[DISHES]
        else:
            dishes = [
                {key: row.fields[name] for name, key in MENTION_COLUMNS.items()} for row in rows
            ]
        spans = []
        for dish in dishes:
            if float(str(dish["score"]).replace(",", ".")) >= self._min_score:
                spans.append(_locate(str(dish["text"]), int(dish["start"]), text))
        return text, spans

    def _stars(self, row: Row) -> float | None:
        value = to_text(row.fields.get(self._rating)).strip() if self._rating else ""
        if match := _RATING.fullmatch(value):
            return float(match[1].replace(",", "."))
        if value:
            self.bad_ratings[row.line] = value
        return None


def _locate(name: str, start: int, text: str) -> tuple[int, int]:
    """The nearest place, as CSV's guard against formulas and new line endings move the text."""
    for form in (name, name.removeprefix("'")):
        pattern = r"\s+".join(map(re.escape, form.split()))
        if text.startswith(form, start):
            return start, start + len(form)
        if places := [match.span() for match in re.finditer(pattern, text)]:
            return min(places, key=lambda place: abs(place[0] - start))
    raise ValueError(f"{quote(name)} is not in the review")
