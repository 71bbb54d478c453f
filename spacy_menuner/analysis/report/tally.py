"""Counting reviews. A review counts once for a dish, however often it names it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from .mentions import Mention
from .points import Point
from .reviews import Review
from .sides import Side, side_of_all
from .verdicts import lower_bound, verdict

Key = TypeVar("Key", bound=Hashable)
# What a quote gains by making the side's first specific point, and the clarity that it needs.
ON_POINT, MIN_CLARITY = 8, 60
# On a side of more reviews than this, what one guest says is no reason.
FEW_REVIEWS = 7


class Voice(NamedTuple):
    """One review on one dish."""

    review: Review
    side: Side
    mentions: Sequence[Mention]

    @property
    def points(self) -> set[Point]:
        return {p for mention in self.mentions for p in mention.points if p.side == self.side}


class Tally:
    __slots__ = ("_mentions", "_reviews", "disliked", "liked", "reviews")

    def __init__(self) -> None:
        # Both have an item for each mention. A Voice for each would be ten times as large.
        self._mentions: list[Mention] = []
        self._reviews: list[Review] = []
        self.reviews = self.liked = self.disliked = 0

    def add(self, review: Review, mentions: list[Mention]) -> None:
        side = _side_of(mentions)
        self._mentions += mentions
        self._reviews += [review] * len(mentions)
        self.reviews += 1
        self.liked += side == Side.LIKED
        self.disliked += side == Side.DISLIKED

    def voices(self) -> Iterator[Voice]:
        pairs = zip(self._reviews, self._mentions, strict=True)
        for _, own in groupby(pairs, lambda pair: id(pair[0])):
            reviews, mentions = zip(*own, strict=True)
            yield Voice(reviews[0], _side_of(mentions), mentions)

    @property
    def verdict(self) -> str:
        return verdict(self.liked, self.disliked)

    def count(self, side: Side) -> int:
        return self.liked if side == Side.LIKED else self.disliked

    def bound(self, side: Side) -> float:
        return lower_bound(self.count(side), self.liked + self.disliked)

    def stars(self) -> list[float]:
        return [review.stars for review, *_ in self.voices() if review.stars is not None]

    def points(self, side: Side) -> list[tuple[Point, int]]:
        """The specific ones first, and of those the commonest. A lone voice among many is last."""
        counts = Counter(p for voice in self.voices() if voice.side == side for p in voice.points)
        is_many = self.count(side) > FEW_REVIEWS

        def order(point: Point) -> tuple[bool, bool, int, str]:
            return is_many and counts[point] == 1, point.is_general, -counts[point], point.text

        return [(point, counts[point]) for point in sorted(counts, key=order)]

    def quote(self, side: Side) -> tuple[Review, Mention] | None:
        points = [point for point, _ in self.points(side)]
        first = min(points, key=lambda point: point.is_general, default=None)
        clear = [
            (voice.review, mention)
            for voice in self.voices()
            for mention in voice.mentions
            if voice.side == mention.side == side and mention.clarity >= MIN_CLARITY
        ]
        return max(
            clear, key=lambda c: c[1].clarity + ON_POINT * (first in c[1].points), default=None
        )


def _side_of(mentions: Sequence[Mention]) -> Side:
    return mentions[0].side if len(mentions) == 1 else side_of_all(m.side for m in mentions)


def tally(reviews: Iterable[Review], key: Callable[[Mention], Key | None]) -> dict[Key, Tally]:
    """The most reviewed first. A mention whose key is None is not counted."""
    tallies: dict[Key, Tally] = defaultdict(Tally)
    for review in reviews:
        named: dict[Key, list[Mention]] = {}
        for mention in review.mentions:
            if (found := key(mention)) is not None:
                named.setdefault(found, []).append(mention)
        for found, mentions in named.items():
            tallies[found].add(review, mentions)
    return dict(sorted(tallies.items(), key=lambda pair: (-pair[1].reviews, pair[0])))
