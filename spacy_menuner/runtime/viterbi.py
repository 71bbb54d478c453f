"""The best path through a CRF."""

import numpy
from numpy import ndarray

from .marginals import Transitions


def best_paths(emissions: ndarray, mask: ndarray, transitions: Transitions) -> ndarray:
    """(sequences, longest, tags) -> (sequences, longest). Padding repeats the last tag."""
    sequences, stay = numpy.arange(len(emissions)), numpy.arange(emissions.shape[2])
    score = transitions.start + emissions[:, 0]
    history = []
    for t in range(1, emissions.shape[1]):
        arriving = score[:, :, None] + transitions.between
        score = numpy.where(mask[:, t, None], arriving.max(axis=1) + emissions[:, t], score)
        history.append(numpy.where(mask[:, t, None], arriving.argmax(axis=1), stay))
    path = [(score + transitions.end).argmax(axis=1)]
    for previous in reversed(history):
        path.append(previous[sequences, path[-1]])
    return numpy.stack(path[::-1], axis=1)
