"""Whether a share differs between two periods, compared within each restaurant."""

from collections.abc import Sequence
from math import erfc, exp, lgamma, sqrt
from typing import NamedTuple

import numpy

# With more, the normal curve is as good as the exact sum.
_EXACT_VARIANCE = 25


class Table(NamedTuple):
    """One restaurant's reviews in each period, and how many of them are hits."""

    early: int
    late: int
    hits: int
    late_hits: int


class Chance(NamedTuple):
    found: float  # of so large a difference, either way
    least: float  # that these totals could give
    is_rise: bool


def chance_of(tables: Sequence[Table]) -> Chance:
    """Cochran, Mantel and Haenszel's test. For one restaurant it is Fisher's."""
    tables = [t for t in tables if t.early and t.late and 0 < t.hits < t.early + t.late]
    excess = variance = 0.0
    for early, late, hits, late_hits in tables:
        total = early + late
        excess += late_hits - hits * late / total
        variance += early * late * hits * (total - hits) / (total * total * (total - 1))
    if variance > _EXACT_VARIANCE:
        return Chance(erfc(max(0.0, abs(excess) - 0.5) / sqrt(2 * variance)), 0.0, excess > 0)
    shares, place = numpy.ones(1), 0
    for early, late, hits, late_hits in tables:
        possible = range(max(0, hits - early), min(hits, late) + 1)
        ways = (_log_ways(late, k) + _log_ways(early, hits - k) for k in possible)
        all_ways = _log_ways(early + late, hits)
        shares = numpy.convolve(shares, [exp(some - all_ways) for some in ways])
        place += late_hits - possible.start
    tail = shares[place:].sum() if excess > 0 else shares[: place + 1].sum()
    return Chance(min(1.0, 2 * tail), 2 * min(shares[0], shares[-1]), excess > 0)


def _log_ways(total: int, chosen: int) -> float:
    return lgamma(total + 1) - lgamma(chosen + 1) - lgamma(total - chosen + 1)
