"""From the vectors of word pieces to those of words."""

import numpy
from numpy import ndarray

from .pieces import NO_WORD


class Pooling:
    """Each word's mean over its pieces, which may come in any order and from any thread."""

    def __init__(self, owners: ndarray, width: int) -> None:
        owned = numpy.flatnonzero(owners != NO_WORD)
        self._counts = numpy.bincount(owners[owned])
        # A word's first piece goes to the word's own row, as most have no other. The later pieces
        # follow the words, and the last row takes those that no word owns.
        is_later = numpy.ones(len(owned), bool)
        is_later[self._counts.cumsum() - self._counts] = False
        later_rows = len(self._counts) + is_later.cumsum() - 1
        self._rows = numpy.full(len(owners), len(owned))
        self._rows[owned] = numpy.where(is_later, later_rows, owners[owned])
        self._vectors = numpy.empty((len(owned) + 1, width), numpy.float32)

    def put(self, pieces: ndarray, vectors: ndarray) -> None:
        self._vectors[self._rows[pieces]] = vectors

    def words(self) -> ndarray:
        vectors, words = self._vectors, len(self._counts)
        longer = numpy.flatnonzero(self._counts > 1)
        sums, more = vectors[longer], self._counts[longer] - 1
        seconds = words + more.cumsum() - more
        # Piece by piece: `add.reduceat` is many times slower.
        for nth in range(more.max(initial=0)):
            has_more = more > nth
            sums[has_more] += vectors[seconds[has_more] + nth]
        vectors[longer] = sums / (more[:, None] + 1).astype(numpy.float32)
        return vectors[:words]
