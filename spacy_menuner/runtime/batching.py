"""Batching sequences of different lengths."""

from collections.abc import Iterator, Sequence

import numpy

# A new batch costs about as much as this many positions of padding.
MAX_PADDING = 128
# For tag scores. With so few numbers for a word, padding costs less than another loop over them.
TAG_BATCH_WORDS = 16384
TAG_MAX_PADDING = 4096


def batch_by_length(
    lengths: Sequence[int], budget: int, max_padding: int = MAX_PADDING
) -> Iterator[list[int]]:
    """Group indices, longest first, into batches of at most `budget` padded positions.

    A sequence longer than the budget gets a batch of its own.
    """
    batch: list[int] = []
    padding = 0
    for index in sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True):
        if batch:
            longest = lengths[batch[0]]
            padding += longest - lengths[index]
            if longest * (len(batch) + 1) > budget or padding > max_padding:
                yield batch
                batch, padding = [], 0
        batch.append(index)
    if batch:
        yield batch


def padded_rows(
    lengths: Sequence[int],
    budget: int,
    max_padding: int = MAX_PADDING,
    starts: numpy.ndarray | None = None,
) -> Iterator[tuple[numpy.ndarray, numpy.ndarray]]:
    """For sequences end to end or at `starts`, yield `rows` and `mask`, both (batch, longest).

    `values[rows]` is a padded batch, whose padding repeats each sequence's last row.
    """
    sizes = numpy.array(lengths, dtype=numpy.int64)
    starts = sizes.cumsum() - sizes if starts is None else starts
    for batch in batch_by_length(lengths, budget, max_padding):
        positions = numpy.arange(lengths[batch[0]])
        last = sizes[batch, None] - 1
        yield starts[batch, None] + numpy.minimum(positions, last), positions <= last
