"""The difference between two pipelines' F1 on one corpus, and how far it may be chance."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy

from .scores import Comparison

_RESAMPLES = 2000


class Difference(NamedTuple):
    """In points of F1, with the ends of its 95% interval."""

    points: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.points:+.2f} ({self.low:+.2f} to {self.high:+.2f})"


def f1_difference(first: Sequence[Comparison], second: Sequence[Comparison]) -> Difference:
    """The second's F1 less the first's, by a paired bootstrap over the texts."""
    # For each text and pipeline, the numerator and denominator of F1.
    counts = numpy.array(
        [
            [(2 * len(gold & found.keys()), len(gold) + len(found)) for _, gold, found in pair]
            for pair in zip(first, second, strict=True)
        ]
    )

    def gain(sample: numpy.ndarray) -> float:
        right, all_ = sample.sum(axis=0).T
        before, after = 100 * right / numpy.maximum(all_, 1)
        return float(after - before)

    rng = numpy.random.default_rng(0)
    gains = [gain(rng.choice(counts, len(counts))) for _ in range(_RESAMPLES)]
    return Difference(gain(counts), *numpy.percentile(gains, [2.5, 97.5]).tolist())
