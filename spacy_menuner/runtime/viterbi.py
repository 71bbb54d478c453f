"""The best path through a CRF."""

import numpy
from numpy import ndarray

from .bio import OUTSIDE
from .marginals import Transitions


def best_paths(emissions: ndarray, mask: ndarray, transitions: Transitions) -> ndarray:
    """(sequences, longest, tags) -> (sequences, longest). Padding repeats the last tag."""
    # With the sequences innermost, as NumPy is slow over an axis of three.
    scores = emissions.transpose(1, 2, 0).copy()
    between = transitions.between[:, :, None]
    scores[0] += transitions.start[:, None]
    for t in range(1, len(scores)):
        scores[t] += (scores[t - 1, :, None] + between).max(axis=0)
    sequences = numpy.arange(len(emissions))
    # [t, tag, sequence]: the best tag at t before that tag.
    previous = (scores[:-1, :, None] + between).argmax(axis=1)
    previous = numpy.where(mask.T[1:, None], previous, numpy.arange(len(between))[:, None])
    path = [(scores[mask.sum(axis=1) - 1, :, sequences] + transitions.end).argmax(axis=1)]
    for before in previous[::-1]:
        path.append(before[path[-1], sequences])
    return numpy.array(path[::-1]).T


def may_leave_outside(emissions: ndarray, lengths: ndarray, transitions: Transitions) -> ndarray:
    """For sequences end to end. Where it is False, the best path is certain to be all O.

    A path can beat that one only if some word gains by its tag, with the best steps in and out.
    """
    start, between, end = transitions
    stay = between[OUTSIDE, OUTSIDE]
    arriving = numpy.maximum(between.max(axis=0) - stay, start - start[OUTSIDE])
    leaving = numpy.maximum(between[:, OUTSIDE] - stay, end - end[OUTSIDE]).clip(min=0)
    gains = emissions.T[1:] - emissions[:, OUTSIDE] + (arriving + leaving)[1:, None]
    # With room for rounding.
    return numpy.logical_or.reduceat((gains > -0.01).any(axis=0), lengths.cumsum() - lengths)
