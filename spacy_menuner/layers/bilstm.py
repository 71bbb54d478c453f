from collections.abc import Sequence

import torch
from torch import Tensor, nn

from .padding import padded_batches

_BATCH_WORDS = 4096


class BiLSTM(nn.Module):
    """A stacked bidirectional LSTM, with dropout between its layers.

    Each direction is an LSTM of its own that meets padding last. That equals a packed
    `nn.LSTM`, but may use the CPU's fused kernel, which packed sequences cannot.
    """

    def __init__(self, *, input_width: int, width: int, depth: int, dropout: float) -> None:
        super().__init__()
        inputs = [input_width] + [2 * width] * (depth - 1)
        self.forwards = nn.ModuleList(nn.LSTM(size, width, batch_first=True) for size in inputs)
        self.backwards = nn.ModuleList(nn.LSTM(size, width, batch_first=True) for size in inputs)
        self.dropout = nn.Dropout(dropout)
        self.output_width = 2 * width

    def forward(self, words: Tensor, lengths: Sequence[int]) -> Tensor:
        """Sequences end to end: (words, input_width) -> (words, 2 * width)."""
        batches = list(padded_batches(lengths, _BATCH_WORDS, words.device))
        reversed_batches = [(_reverse(rows), mask) for rows, mask in batches]
        for depth, (ahead, back) in enumerate(zip(self.forwards, self.backwards, strict=True)):
            if depth:
                words = self.dropout(words)
            halves = [_run(ahead, words, batches), _run(back, words, reversed_batches)]
            words = torch.cat(halves, dim=1)
        return words


def _reverse(rows: Tensor) -> Tensor:
    return rows[:, :1] + rows[:, -1:] - rows


def _run(lstm: nn.Module, words: Tensor, batches: list[tuple[Tensor, Tensor]]) -> Tensor:
    states = [lstm(nn.functional.embedding(rows, words))[0][mask] for rows, mask in batches]
    order = torch.cat([rows[mask] for rows, mask in batches])
    return torch.cat(states).index_select(0, order.argsort())
