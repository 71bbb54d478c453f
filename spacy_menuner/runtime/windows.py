"""Batches of windows for an int8 encoder.

Nothing is padded, and windows do not see each other, so a window's result is the same to the last
bit in any batch.
"""

from typing import NamedTuple

import numpy
from numpy import ndarray

from .session import Session


class Batch(NamedTuple):
    pieces: ndarray  # their places in all the windows, end to end
    places: ndarray  # in their own windows
    shapes: list[list[int]]  # for each run of equal lengths: how many windows, and how long


def batches_of(session: Session, lengths: ndarray, budget: int) -> list[Batch]:
    """Longest first, in about `budget` pieces each."""
    order = numpy.argsort(-lengths, kind="stable")
    sizes = lengths[order]
    places = numpy.arange(sizes.sum()) - (sizes.cumsum() - sizes).repeat(sizes)
    pieces = (lengths.cumsum() - lengths)[order].repeat(sizes) + places
    batches, shapes, start, end = [], [[0, int(sizes[0])]], 0, 0
    for size in sizes.tolist():
        is_other = size != shapes[-1][1]
        if end > start and (
            end - start + size > budget or (is_other and not mixes_lengths(session))
        ):
            batches.append(Batch(pieces[start:end], places[start:end], shapes))
            shapes, start = [[0, size]], end
        elif is_other:
            shapes.append([0, size])
        shapes[-1][0] += 1
        end += size
    return [*batches, Batch(pieces[start:], places[start:], shapes)]


def run_windows(session: Session, ids: ndarray, batch: Batch) -> ndarray:
    """(pieces, width)."""
    if mixes_lengths(session):
        return session.run(ids, batch.places, numpy.array(batch.shapes, numpy.int64))
    return session.run(ids.reshape(batch.shapes[0])).reshape(len(ids), -1)


def mixes_lengths(session: Session) -> bool:
    """Format 1's graphs take windows of one length, as the rows of their only input."""
    return len(session.inputs) > 1
