from collections.abc import Sequence
from typing import NamedTuple

import torch
import torchcrf
from torch import Tensor, nn

from . import bio
from .marginals import Transitions, span_probabilities
from .padding import padded_batches

# Not -inf, which gives NaN.
_FORBIDDEN = -1e4
_BATCH_WORDS = 16384


class Entity(NamedTuple):
    start: int
    end: int
    label: int
    score: float


class CRFDecoder(nn.Module):
    """A linear layer and a linear-chain CRF over BIO tags, with illegal transitions forbidden.

        score(y) = start[y_1] + sum_t emission[t, y_t] + sum_t transition[y_t, y_t+1] + end[y_n]

    Sequences lie end to end. `allowed`, (words, tags), says which tags each word may take.
    """

    def __init__(self, *, input_width: int, labels: int) -> None:
        super().__init__()
        tags = range(bio.count_tags(labels))
        self.linear = nn.Linear(input_width, len(tags))
        self.crf = torchcrf.CRF(len(tags), batch_first=True)
        self._illegal = torch.tensor([[not bio.may_follow(a, b) for b in tags] for a in tags])
        self._forbid_illegal()

    def forward(self, words: Tensor, lengths: Sequence[int]) -> Tensor:
        """(words, input_width) -> emissions (words, tags)."""
        return self.linear(words)

    def loss(self, emissions: Tensor, lengths: Sequence[int], allowed: Tensor) -> Tensor:
        """The sum over sequences of `-log P(every word takes an allowed tag)`."""
        self._forbid_illegal()
        restricted = emissions.masked_fill(~allowed, _FORBIDDEN)
        # Any allowed path serves: its score is the same in both terms, and cancels.
        path = allowed.int().argmax(dim=1)
        total = emissions.new_zeros(())
        for rows, mask in padded_batches(lengths, _BATCH_WORDS, emissions.device):
            total = total - self.crf(emissions[rows], path[rows], mask)
            if (allowed[rows].sum(dim=2) > 1).any():
                total = total + self.crf(restricted[rows], path[rows], mask)
        return total

    @torch.no_grad()
    def decode(
        self, emissions: Tensor, lengths: Sequence[int], allowed: Tensor, temperature: float = 1.0
    ) -> list[Entity]:
        """The entities on the best allowed path, each with the probability of its exact span.

        A path's probability is in proportion to `exp(score / temperature)`.
        """
        crf = self.crf
        moves = crf.start_transitions, crf.transitions, crf.end_transitions
        transitions = Transitions(*(scores.double() / temperature for scores in moves))
        # Doubles, because scores are summed over sequences of any length.
        emissions = emissions.double().masked_fill(~allowed, _FORBIDDEN)
        entities = []
        for rows, mask in padded_batches(lengths, _BATCH_WORDS, emissions.device):
            batch = emissions[rows]
            paths = self.crf.decode(batch, mask)
            spans = [(i, *span) for i, path in enumerate(paths) for span in bio.spans(path)]
            scores = span_probabilities(batch / temperature, mask, transitions, spans)
            offsets = rows[:, 0].tolist()
            for (i, start, end, label), score in zip(spans, scores, strict=True):
                entities.append(Entity(offsets[i] + start, offsets[i] + end, label, score))
        return sorted(entities)

    def _forbid_illegal(self) -> None:
        # pytorch-crf has no constraints, and weight decay would wear these values down.
        illegal = self._illegal.to(self.crf.transitions.device)
        self.crf.transitions.data.masked_fill_(illegal, _FORBIDDEN)
        self.crf.start_transitions.data.masked_fill_(illegal[bio.OUTSIDE], _FORBIDDEN)
