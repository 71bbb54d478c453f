"""Finding a table's ratings, and putting them on one scale."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from ..errors import InputError
from .stars import SCALES, STARS, Rating, parse_rating
from .tables.row import Row
from .tables.usual import find_usual_column
from .tables.values import to_text

_NAMES = ("stars", "rating", "star", "ratings", "bubbles", "bubble", "rate", "score", "overall")
_NEVER = {
    *("average", "avg", "mean", "total", "aggregate", "sentiment", "helpful", "price", "cost"),
    *("food", "service", "ambience", "ambiance", "atmosphere", "best", "worst", "max", "scale"),
}
# The share of bare numbers that may seem to be on another scale than the rest.
_STRAYS = 0.1


def find_rating_column(rows: Iterable[Row]) -> str | None:
    return find_usual_column(rows, _NAMES, _NEVER, lambda x: bool(parse_rating(to_text(x))))


class Ratings:
    """Every rating is given out of 5."""

    def __init__(self, column: str) -> None:
        self._column = column
        # The highest rating of each scale, with its row.
        self._highest: dict[int | None, tuple[float, Row]] = {}
        self._bare: Counter[float] = Counter()
        self._unread: Counter[str] = Counter()

    def read(self, row: Row) -> Rating | None:
        """The points and their scale, for `stars` once every row is read."""
        text = self._text(row)
        rating = parse_rating(text)
        # Exports write 0 where a guest gave no stars.
        if rating is None or rating == (0, None):
            self._unread[text[:30]] += bool(text)
            return None
        points, scale = rating
        if scale not in self._highest or points > self._highest[scale][0]:
            self._highest[scale] = points, row
        if scale is None:
            self._bare[points] += 1
        return rating

    def stars(self, points: float, scale: int | None) -> float:
        return round(points * STARS / (scale or self._bare_scale), 4)

    def notes(self) -> Iterator[str]:
        if others := sorted(scale for scale in self._highest if scale and scale != STARS):
            yield f"Ratings out of {' and '.join(map(str, others))} are given out of {STARS}."
        elif self._bare and self._bare_scale != STARS:
            yield (
                f"The ratings go up to {max(self._bare):g}, so they are taken as out of "
                f"{self._bare_scale}, and given out of {STARS}."
            )
        if unread := +self._unread:
            yield (
                f"Ratings left out of the means, as they are not numbers on a known scale: "
                f"{unread.total():,}, such as {min(unread)!r}."
            )

    @cached_property
    def _bare_scale(self) -> int:
        """A bare number takes the scale that the others state, if it plainly belongs there."""
        highest = max(self._bare)
        stated = sorted(filter(None, self._highest))
        for scale in stated:
            # Beside 8/10, a bare 4 may be out of 5 or out of 10.
            if len(stated) > 1 or highest > scale or highest <= STARS < scale:
                other = self._highest[scale][1]
                raise self._doubt(f"{self._text(other)!r} in line {other.line}")
        return stated[0] if stated else self._least_scale(highest)

    def _least_scale(self, highest: float) -> int:
        scale = next(scale for scale in SCALES if highest <= scale)
        low = sum(n for points, n in self._bare.items() if points <= STARS) / self._bare.total()
        # One slip of the finger must not halve all the others.
        if scale > STARS and low > (1 - _STRAYS if scale == 10 else _STRAYS):
            raise self._doubt(f"those that are {STARS} or less")
        # TripAdvisor's are 10, 20, 30, 40 and 50.
        return 50 if scale == 20 and all(points % 10 == 0 for points in self._bare) else scale

    def _doubt(self, others: str) -> InputError:
        row = self._highest[None][1]
        problem = (
            f"the rating {self._text(row)!r} may not be on the scale of {others}; "
            "write every rating with its scale, as in 8/10, or all on one"
        )
        return InputError.at(row.path, row.line, problem)

    def _text(self, row: Row) -> str:
        return to_text(row.fields.get(self._column)).strip()
