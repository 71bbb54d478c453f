"""Running a head: from what is known of each word to its scores."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy
from numpy import ndarray

from .batching import padded_rows
from .session import Session
from .threads import in_threads

# Few enough to stay in the processor's cache.
_BATCH_WORDS = 1024


@dataclass(frozen=True)
class Lookup:
    """`table[rows]`, copied only a batch at a time."""

    table: ndarray
    rows: ndarray

    def __getitem__(self, words: ndarray) -> ndarray:
        return self.table[self.rows[words]]


Column = ndarray | Lookup


def run_head(session: Session, columns: Sequence[Column], lengths: Sequence[int]) -> ndarray:
    """Each column, and the result, has a row for each word, with the sequences end to end."""

    def run(batch: tuple[ndarray, ndarray]) -> ndarray:
        rows, mask = batch
        return session.run(mask.sum(axis=1), *(column[rows] for column in columns))[mask]

    batches = list(padded_rows(lengths, _BATCH_WORDS))
    parts = in_threads(run, batches)
    scores = numpy.empty((sum(lengths), parts[0].shape[1]), numpy.float32)
    for (rows, mask), part in zip(batches, parts, strict=True):
        scores[rows[mask]] = part
    return scores
