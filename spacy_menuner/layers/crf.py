from collections.abc import Sequence

import torch
import torchcrf
from torch import Tensor

from ..runtime.batching import TAG_BATCH_WORDS, TAG_MAX_PADDING
from ..runtime.bio import FORBIDDEN, OUTSIDE, illegal_steps
from .decoder import Decoder
from .padding import padded_batches


class CRFDecoder(Decoder):
    """A linear-chain CRF, with illegal transitions forbidden.

    score(y) = start[y_1] + sum_t emission[t, y_t] + sum_t transition[y_t, y_t+1] + end[y_n]
    """

    def __init__(self, *, input_width: int, labels: int) -> None:
        super().__init__(input_width=input_width, labels=labels)
        self.crf = torchcrf.CRF(self.linear.out_features, batch_first=True)
        self._forbid_illegal()

    def loss(self, emissions: Tensor, lengths: Sequence[int], allowed: Tensor) -> Tensor:
        self._forbid_illegal()
        restricted = emissions.masked_fill(~allowed, FORBIDDEN)
        # Any allowed path serves: its score is the same in both terms, and cancels.
        path = allowed.int().argmax(dim=1)
        total = emissions.new_zeros(())
        batches = padded_batches(lengths, TAG_BATCH_WORDS, emissions.device, TAG_MAX_PADDING)
        for rows, mask in batches:
            total = total - self.crf(emissions[rows], path[rows], mask)
            if (allowed[rows].sum(dim=2) > 1).any():
                total = total + self.crf(restricted[rows], path[rows], mask)
        return total

    def take_over(self, smaller: Decoder) -> None:
        super().take_over(smaller)
        self._forbid_illegal()

    def _forbid_illegal(self) -> None:
        # pytorch-crf has no constraints, and weight decay would wear these values down.
        between = self.crf.transitions.data
        illegal = torch.from_numpy(illegal_steps(len(between))).to(between.device)
        between.masked_fill_(illegal, FORBIDDEN)
        self.crf.start_transitions.data.masked_fill_(illegal[OUTSIDE], FORBIDDEN)
