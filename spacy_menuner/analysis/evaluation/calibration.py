"""Whether entities with a score of 0.8 are right eight times in ten."""

from collections.abc import Iterable
from typing import TypedDict

_BINS = 10


class Bin(TypedDict):
    entities: int
    mean_score: float
    precision: float


def reliability(judged: Iterable[tuple[float, bool]]) -> list[Bin]:
    """Group (score, is right) pairs into ten equal ranges of score, and drop the empty ones."""
    groups: list[list[tuple[float, bool]]] = [[] for _ in range(_BINS)]
    for score, is_right in judged:
        groups[min(int(score * _BINS), _BINS - 1)].append((score, is_right))
    return [
        Bin(
            entities=len(group),
            mean_score=sum(score for score, _ in group) / len(group),
            precision=sum(is_right for _, is_right in group) / len(group),
        )
        for group in groups
        if group
    ]


def calibration_error(bins: list[Bin]) -> float | None:
    """The expected calibration error: the mean gap between score and precision."""
    gaps = sum(b["entities"] * abs(b["mean_score"] - b["precision"]) for b in bins)
    return gaps / sum(b["entities"] for b in bins) if bins else None
