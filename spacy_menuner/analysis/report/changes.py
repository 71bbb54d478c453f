"""What has changed lately, where the change is beyond chance."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from .chance import Table, chance_of
from .ranking import Entry, Ranking
from .reviews import Review
from .sides import Side
from .verdicts import MIN_OPINIONS

_LATELY = timedelta(days=89)
_MIN_REVIEWS = 20
# The chance of any false claim about one set of reviews.
_ALPHA = 0.05


class Counts(NamedTuple):
    """The reviews of each restaurant, before and lately."""

    early: Counter[str]
    late: Counter[str]


class Change(NamedTuple):
    entry: Entry
    measure: str  # "liked", a share of opinions, or "named", a share of reviews
    before: tuple[int, int]  # so many, of so many
    lately: tuple[int, int]
    chance: float

    @property
    def is_rise(self) -> bool:
        return self.lately[0] * self.before[1] > self.before[0] * self.lately[1]


class Changes(NamedTuple):
    since: date
    found: list[Change]


def find_changes(reviews: Sequence[Review], ranking: Ranking) -> Changes | None:
    """None if the dates are too few to tell lately from before."""
    dates = sorted(review.date for review in reviews if review.date)
    if len(dates) < _MIN_REVIEWS:
        return None
    # The last 90 days, but at least a fifth of the reviews and at most half.
    since = min(max(dates[-1] - _LATELY, dates[len(dates) // 2]), dates[len(dates) * 4 // 5])
    if since == dates[0]:
        return None

    def counts(some: Iterable[Review]) -> Counts:
        counted = Counts(Counter(), Counter())
        for review in some:
            if review.date:
                counted[review.date >= since][review.group] += 1
        return counted

    everything = counts(reviews)
    tests: list[Change] = []
    for entry in (*ranking.dishes, *ranking.families):
        if entry.tally.reviews >= MIN_OPINIONS:
            voices = list(entry.tally.voices())
            liked = counts(voice.review for voice in voices if voice.side == Side.LIKED)
            tests += _test(entry, "liked", liked, counts(v.review for v in voices if v.side))
            tests += _test(entry, "named", counts(voice.review for voice in voices), everything)
    # Bonferroni's correction, and then one change for each family: of a dish, if one shows it.
    found: dict[tuple[str, str], Change] = {}
    for change in sorted(tests, key=lambda change: (bool(change.entry.members), change.chance)):
        if change.chance <= _ALPHA / len(tests):
            found.setdefault((change.entry.family, change.measure), change)
    return Changes(since, sorted(found.values(), key=lambda change: change.chance))


def _test(entry: Entry, measure: str, hits: Counts, totals: Counts) -> Iterator[Change]:
    """Nothing, if the counts are too small ever to show a change."""
    tables = [
        Table(totals.early[g], totals.late[g], hits.early[g] + hits.late[g], hits.late[g])
        for g in sorted({*hits.early, *hits.late})
    ]
    chance = chance_of(tables)
    if chance.least <= _ALPHA:
        before, lately = ((some.total(), of.total()) for some, of in zip(hits, totals, strict=True))
        change = Change(entry, measure, before, lately, chance.found)
        # A new mix of restaurants may turn the figures that are shown against the test.
        yield change if change.is_rise == chance.is_rise else change._replace(chance=1.0)
