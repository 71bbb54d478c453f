"""Counting the reviews that mention each dish, in all and in each group."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ...corpus.sentences import sentence_spans
from .reviews import Review
from .variants import group_variants

_EXAMPLES = 3
_CONTEXT_CHARACTERS = 100
# A review is quoted for each of its dishes in turn.
_sentences = lru_cache(1)(sentence_spans)


class Example(NamedTuple):
    before: str
    name: str
    after: str
    rating: float | None


@dataclass
class Tally:
    reviews: int = 0
    rated: int = 0
    stars: float = 0.0
    examples: list[Example] = field(default_factory=list)

    @property
    def mean_stars(self) -> float | None:
        return round(self.stars / self.rated, 2) if self.rated else None

    def add(self, review: Review, span: tuple[int, int] | None = None) -> None:
        self.reviews += 1
        if review.rating is not None:
            self.rated += 1
            self.stars += review.rating
        if span and len(self.examples) < _EXAMPLES:
            self.examples.append(_example(review, *span))


@dataclass
class Counts:
    total: Tally = field(default_factory=Tally)
    by_group: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))

    def add(self, review: Review, span: tuple[int, int] | None = None) -> None:
        self.total.add(review, span)
        self.by_group[review.group].add(review, span)


@dataclass
class Dish(Counts):
    # The mentions of each spelling, in lower case.
    spellings: Counter[str] = field(default_factory=Counter)

    @property
    def name(self) -> str:
        return self.spellings.most_common(1)[0][0]


class Ranking(NamedTuple):
    reviews: Counts
    dishes: list[Dish]


def rank_dishes(reviews: Sequence[Review]) -> Ranking:
    """A review counts once for a dish, however often it names it."""
    spellings = Counter(_spelling(review, span) for review in reviews for span in review.spans)
    keys = group_variants(spellings)
    dishes: dict[str, Dish] = defaultdict(Dish)
    for spelling, count in spellings.items():
        dishes[keys[spelling]].spellings[spelling] = count
    everything = Counts()
    for review in reviews:
        everything.add(review)
        firsts = {keys[_spelling(review, span)]: span for span in reversed(review.spans)}
        for key, span in firsts.items():
            dishes[key].add(review, span)
    return Ranking(everything, sorted(dishes.values(), key=lambda d: (-d.total.reviews, d.name)))


def _spelling(review: Review, span: tuple[int, int]) -> str:
    return " ".join(review.text[slice(*span)].lower().split())


def _example(review: Review, start: int, end: int) -> Example:
    around = [span for span in _sentences(review.text) if span[0] < end and start < span[1]]
    first, last = (around[0][0], around[-1][1]) if around else (start, end)
    before, after = review.text[first:start], review.text[end:last]
    if len(before) > _CONTEXT_CHARACTERS:
        before = "… " + before[-_CONTEXT_CHARACTERS:].partition(" ")[2]
    if len(after) > _CONTEXT_CHARACTERS:
        after = after[:_CONTEXT_CHARACTERS].rpartition(" ")[0] + " …"
    return Example(before, review.text[start:end], after, review.rating)
