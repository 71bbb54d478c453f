"""Putting a column's ratings on one scale."""

import re
from collections.abc import Iterator

from ..errors import InputError
from .tables.row import Row
from .tables.values import to_text

_STARS = 5
_RATING = re.compile(
    r"(?P<points>\d{1,3}(?:[.,]\d+)?)(?: *(?:/|(?:out )?of) *(?P<scale>5|10|20|50|100)(?:[.,]0)?)?"
    r"(?P<stars> *stars?)?",
    re.IGNORECASE,
)


class Ratings:
    """A rating that states its scale, as `8/10` does, is given out of 5."""

    def __init__(self, column: str) -> None:
        self._column = column
        # The highest rating of each scale, with its row. A bare number's scale is None.
        self._highest: dict[int | None, tuple[float, Row]] = {}
        self._unread: list[str] = []

    def read(self, row: Row) -> tuple[float, int | None] | None:
        """The points and their scale, for `stars` once every row is read."""
        if match := _RATING.fullmatch(self._text(row)):
            points = float(match["points"].replace(",", "."))
            scale = _STARS if match["stars"] and points <= _STARS else None
            scale = int(match["scale"]) if match["scale"] else scale
            if points <= (scale or points):
                if scale not in self._highest or points > self._highest[scale][0]:
                    self._highest[scale] = points, row
                return points, scale
        if self._text(row):
            self._unread.append(self._text(row))
        return None

    def stars(self, points: float, scale: int | None) -> float:
        return round(points * _STARS / (scale or self._bare_scale()), 4)

    def notes(self) -> Iterator[str]:
        if others := sorted(scale for scale in self._highest if scale and scale != _STARS):
            yield f"Ratings out of {' and '.join(map(str, others))} are given out of {_STARS}."
        elif None in self._highest and (highest := self._highest[None][0]) > _STARS:
            yield f"The ratings go up to {highest:g}, and are averaged as they stand."
        if self._unread:
            yield (
                f"Ratings left out of the means, as they are not numbers on a known scale: "
                f"{len(self._unread):,}, such as {min(self._unread)[:30]!r}."
            )

    def _bare_scale(self) -> int:
        """A bare number takes the scale that the others state, if it plainly belongs there."""
        highest, row = self._highest[None]
        stated = sorted(filter(None, self._highest))
        for scale in stated:
            # Beside 8/10, a bare 4 may be out of 5 or out of 10.
            if len(stated) > 1 or highest > scale or highest <= _STARS < scale:
                other = self._highest[scale][1]
                problem = (
                    f"the rating {self._text(row)!r} may not be on the scale of "
                    f"{self._text(other)!r} in line {other.line}; "
                    "write every rating with its scale, as in 8/10, or all on one"
                )
                raise InputError.at(row.path, row.line, problem)
        return stated[0] if stated else _STARS

    def _text(self, row: Row) -> str:
        return to_text(row.fields.get(self._column)).strip()
