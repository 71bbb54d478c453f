"""Finding the column of a review's rating or date, among those of its place and of the reply."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

from .names import parts_of, words_of
from .nested import names_several
from .row import Row
from .values import to_text

_TOP_ROWS = 1000
_ABOUT_OTHERS = {
    *("reply", "response", "owner", "answer", "photo", "photos", "image", "images", "dish"),
    *("restaurant", "place", "business", "location", "count", "number", "num", "id", "url"),
}
_SAYS_NOTHING = {
    *("review", "overall", "five", "published", "your", "at", "on", "of", "utc", "iso", "value"),
}


def find_usual_column(
    rows: Iterable[Row], words: Sequence[str], never: set[str], fitness: Callable[[Any], float]
) -> str | None:
    """The name has one of `words`, best first, and none of `never`.

    `fitness` is 1 for a value that is read, 0 for one of another kind, or between.
    """
    top = list(islice(rows, _TOP_ROWS))
    ranks = {}
    for name in dict.fromkeys(name for row in top for name in row.fields):
        depth, own = _beside(name, top[0].text_column)
        said = words_of(".".join(own))
        # What stands outside a list of reviews is the place's.
        if any(map(names_several, parts_of(top[0].text_column)[depth:-1])):
            continue
        best = next((word for word in words if own and word in words_of(own[0])), None)
        # The parts of a pair have no names: ("Rated 4.0", "Good dal").
        if depth and own[0].isdigit() and not to_text(top[0].fields.get(name)).isdigit():
            best = words[-1]
        if best is None or name == top[0].text_column or (never | _ABOUT_OTHERS) & set(said):
            continue
        values = [row.fields[name] for row in top if to_text(row.fields.get(name)).strip()]
        fit = sum(map(fitness, values)) / len(values) if values else 0
        if fit >= 0.25:
            others = sum(word not in words and word not in _SAYS_NOTHING for word in said)
            varies = len(set(map(to_text, values))) > 1
            ranks[name] = depth, fit > 0.5, -others, "review" in said, varies, -words.index(best)
    return max(ranks, key=ranks.__getitem__, default=None)


def _beside(name: str, text_column: str) -> tuple[int, list[str]]:
    """How many objects hold both this field and the text, and the rest of its name."""
    parts, around = parts_of(name), parts_of(text_column)
    depth = 0
    while depth < min(len(parts), len(around)) - 1 and parts[depth] == around[depth]:
        depth += 1
    return depth, parts[depth:]
