"""Batching sequences of different lengths."""

from collections.abc import Callable, Iterator, Sequence

import torch
from torch import Tensor

# A new batch costs about as much as this many positions of padding.
_MAX_PADDING = 128


def batch_by_length(
    lengths: Sequence[int], budget: int, max_padding: int = _MAX_PADDING
) -> Iterator[list[int]]:
    """Group indices, longest first, into batches of at most `budget` padded positions.

    A sequence longer than the budget gets a batch of its own.
    """
    batch: list[int] = []
    padding = 0
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        if batch:
            longest = lengths[batch[0]]
            padding += longest - lengths[index]
            if longest * (len(batch) + 1) > budget or padding > max_padding:
                yield batch
                batch, padding = [], 0
        batch.append(index)
    if batch:
        yield batch


def padded_batches(
    lengths: Sequence[int], budget: int, device: torch.device, max_padding: int = _MAX_PADDING
) -> Iterator[tuple[Tensor, Tensor]]:
    """For sequences stored end to end, yield `rows` and `mask`, both (batch, longest).

    `values[rows]` is a padded batch, whose padding repeats each sequence's last row.
    """
    sizes = torch.tensor(lengths, device=device)
    starts = sizes.cumsum(0) - sizes
    for batch in batch_by_length(lengths, budget, max_padding):
        positions = torch.arange(lengths[batch[0]], device=device)
        last = sizes[batch, None] - 1
        yield starts[batch, None] + positions.minimum(last), positions <= last


def in_windows(
    function: Callable[[Tensor, Tensor], Tensor],
    words: Tensor,
    lengths: Sequence[int],
    window: int,
    budget: int,
) -> Tensor:
    """Apply `function(padded, mask)` to sequences that lie end to end.

    One that is longer than `window` is first cut into equal parts that are not.
    """
    parts = []
    for length in lengths:
        count = -(-length // window)
        parts += [(length + i) // count for i in range(count)]
    results, places = [], []
    for rows, mask in padded_batches(parts, budget, words.device):
        results.append(function(torch.nn.functional.embedding(rows, words), mask)[mask])
        places.append(rows[mask])
    return torch.cat(results).index_select(0, torch.cat(places).argsort())
