"""Running a layer on padded batches of sequences that lie end to end."""

from collections.abc import Callable, Iterator, Sequence

import torch
from torch import Tensor

from ..runtime.batching import MAX_PADDING, padded_rows


def padded_batches(
    lengths: Sequence[int], budget: int, device: torch.device, max_padding: int = MAX_PADDING
) -> Iterator[tuple[Tensor, Tensor]]:
    """`padded_rows`, on a device."""
    for rows, mask in padded_rows(lengths, budget, max_padding):
        yield torch.from_numpy(rows).to(device), torch.from_numpy(mask).to(device)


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
