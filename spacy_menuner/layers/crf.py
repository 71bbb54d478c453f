from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
import torchcrf
from torch import Tensor, nn

from . import bio
from .marginals import Transitions, span_probabilities, tag_probabilities
from .padding import padded_batches
from .viterbi import best_paths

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
        for rows, mask in _batches(lengths, emissions.device):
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
        emissions, transitions = self._tempered(emissions, allowed, temperature)
        entities: list[Entity] = []
        for rows, mask in _batches(lengths, emissions.device):
            batch = emissions[rows]
            spans = bio.spans(best_paths(batch, mask, transitions).masked_fill(~mask, bio.OUTSIDE))
            if len(spans):
                scores = span_probabilities(batch, mask, transitions, spans)
                spans[:, 1:3] += rows[spans[:, 0], :1]
                entities += map(Entity, *spans[:, 1:].T.tolist(), scores.tolist())
        return sorted(entities)

    @torch.no_grad()
    def marginals(
        self, emissions: Tensor, lengths: Sequence[int], allowed: Tensor, temperature: float = 1.0
    ) -> Tensor:
        """(words, tags): the probability of each tag."""
        emissions, transitions = self._tempered(emissions, allowed, temperature)
        result = torch.empty_like(emissions)
        for rows, mask in _batches(lengths, emissions.device):
            result[rows[mask]] = tag_probabilities(emissions[rows], mask, transitions)[mask]
        return result

    def _tempered(
        self, emissions: Tensor, allowed: Tensor, temperature: float
    ) -> tuple[Tensor, Transitions]:
        # Doubles, because scores are summed over sequences of any length.
        moves = self.crf.start_transitions, self.crf.transitions, self.crf.end_transitions
        transitions = Transitions(*(scores.double() / temperature for scores in moves))
        return emissions.double().masked_fill(~allowed, _FORBIDDEN) / temperature, transitions

    def _forbid_illegal(self) -> None:
        # pytorch-crf has no constraints, and weight decay would wear these values down.
        illegal = self._illegal.to(self.crf.transitions.device)
        self.crf.transitions.data.masked_fill_(illegal, _FORBIDDEN)
        self.crf.start_transitions.data.masked_fill_(illegal[bio.OUTSIDE], _FORBIDDEN)


def _batches(lengths: Sequence[int], device: torch.device) -> Iterator[tuple[Tensor, Tensor]]:
    # With so few numbers for a word, padding costs less than another loop over positions.
    return padded_batches(lengths, _BATCH_WORDS, device, max_padding=_BATCH_WORDS)
