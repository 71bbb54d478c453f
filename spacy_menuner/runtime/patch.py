"""What `menuner update` teaches a tagger, as a layer beside its head."""

from typing import NamedTuple

import numpy
from numpy import ndarray

from . import bio


class Patch(NamedTuple):
    """A hidden layer over the encoder's vectors, whose output is added to the tags' scores.

    direction = (vector - mean) @ whitening, scaled to length 1
    change = max(0, direction @ keys.T - threshold) @ values

    A word that is like none of the keys keeps its scores exactly.
    """

    mean: ndarray  # (width,)
    whitening: ndarray  # (width, width)
    keys: ndarray  # (units, width)
    values: ndarray  # (units, tags)
    threshold: float

    def directions(self, vectors: ndarray) -> ndarray:
        return unit_length((vectors - self.mean) @ self.whitening)

    def activations(self, directions: ndarray) -> ndarray:
        return numpy.maximum(directions @ self.keys.T - self.threshold, 0)

    def changes(self, vectors: ndarray, tags: int) -> ndarray:
        return self.activations(self.directions(vectors)) @ self._values_for(tags)

    def extended(self, keys: ndarray, values: ndarray) -> "Patch":
        earlier = self._values_for(values.shape[1])
        return self._replace(
            keys=numpy.concatenate([self.keys, keys]), values=numpy.concatenate([earlier, values])
        )

    def _values_for(self, tags: int) -> ndarray:
        """As in the decoder, the tags of a later label start as copies of O."""
        known = self.values.shape[1]
        return self.values[:, [*range(known), *[bio.OUTSIDE] * (tags - known)]]


def unit_length(rows: ndarray) -> ndarray:
    return rows / numpy.maximum(numpy.linalg.norm(rows, axis=-1, keepdims=True), 1e-9)
