from collections.abc import Sequence

import torch
from torch import Tensor, nn

from ..errors import InputError
from .padding import in_windows

# A batch's scores are (windows, words, words, width), and are fastest while they fit in a cache.
_BATCH_WORDS = 80


class MDSA(nn.Module):
    """Multi-dimensional self-attention: a pair of words has a score for each feature.

        f(i, j) = W tanh(W1 x_i + W2 x_j + b)
        s_j = sum_i softmax_i(f(i, j)) * x_i

    `i` runs over the window of `j`, which has at most `window` words. A bias after `W` would
    cancel in the softmax. Each head has its own `f`, which scores its share of the features.
    `update` joins `s_j` to `x_j`.
    """

    def __init__(
        self, *, input_width: int, width: int, heads: int, update: str, window: int
    ) -> None:
        super().__init__()
        if input_width % heads:
            raise InputError(f"cannot share {input_width} features among {heads} heads")
        self.source = nn.Linear(input_width, heads * width)
        self.target = nn.Linear(input_width, heads * width, bias=False)
        self.score = nn.Linear(width, input_width, bias=False)
        self._heads = heads
        self.gate = nn.Linear(2 * input_width, input_width) if update == "gate" else None
        self._update = update
        self._window = window

    def forward(self, words: Tensor, lengths: Sequence[int]) -> Tensor:
        """Sequences end to end: (words, input_width) -> (words, input_width)."""
        attended = in_windows(self._attend, words, lengths, self._window, _BATCH_WORDS)
        if self.gate is not None:
            kept = self.gate(torch.cat([words, attended], dim=1)).sigmoid()
            return kept * words + (1 - kept) * attended
        return words + attended if self._update == "residual" else attended

    def _attend(self, x: Tensor, mask: Tensor) -> Tensor:
        pairs = (self.source(x)[:, None] + self.target(x)[:, :, None]).tanh()  # [., j, i, .]
        weight = torch.block_diag(*self.score.weight.chunk(self._heads))
        scores = pairs @ weight.T
        # Padding gets no weight, and so no gradient: autograd need not spend a pass on this.
        scores.detach().transpose(1, 2)[~mask] = -torch.inf
        return (scores.softmax(dim=2) * x[:, None].to(scores.dtype)).sum(dim=2)
