from collections.abc import Sequence

import torch
from torch import Tensor, nn


class CNN(nn.Module):
    """Same-length convolutions with ReLU, and dropout between them.

    The first layer shares its `width` filters out among `first_kernels`.
    """

    def __init__(
        self,
        *,
        input_width: int,
        width: int,
        depth: int,
        first_kernels: Sequence[int],
        kernel: int,
        dropout: float,
    ) -> None:
        super().__init__()
        filters = width // len(first_kernels)
        first = [nn.Conv1d(input_width, filters, size, padding=size // 2) for size in first_kernels]
        later = [[nn.Conv1d(width, width, kernel, padding=kernel // 2)] for _ in range(depth - 1)]
        self.layers = nn.ModuleList(nn.ModuleList(layer) for layer in (first, *later))
        self.dropout = nn.Dropout(dropout)
        self._gap = max(kernel, *first_kernels) // 2

    def forward(self, words: Tensor, lengths: Sequence[int]) -> Tensor:
        """Sequences end to end: (words, input_width) -> (words, width)."""
        # All in one row, kept apart by zeros, which costs less than padding.
        sequences = torch.repeat_interleave(torch.tensor(lengths, device=words.device))
        places = torch.arange(len(words), device=words.device) + self._gap * sequences
        size = len(words) + self._gap * len(lengths)
        row = words.new_zeros(size, words.shape[1]).index_copy(0, places, words).T
        is_word = words.new_zeros(size).index_fill(0, places, 1)
        for depth, layer in enumerate(self.layers):
            inputs = self.dropout(row) if depth else row
            row = torch.cat([convolve(inputs) for convolve in layer.children()]).relu() * is_word
        return row.T.index_select(0, places)
