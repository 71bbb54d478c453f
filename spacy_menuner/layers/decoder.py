from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from . import bio
from .marginals import Transitions, span_probabilities, tag_probabilities
from .padding import padded_batches
from .viterbi import best_paths

# Not -inf, which gives NaN.
FORBIDDEN = -1e4
_BATCH_WORDS = 16384
_MAX_PADDING = 4096


class Entity(NamedTuple):
    start: int
    end: int
    label: int
    score: float


class Decoder(nn.Module):
    """A linear layer that scores BIO tags, and the search for the best legal path through them.

    Sequences lie end to end. `allowed`, (words, tags), says which tags each word may take.
    """

    def __init__(self, *, input_width: int, labels: int) -> None:
        super().__init__()
        tags = range(bio.count_tags(labels))
        self.linear = nn.Linear(input_width, len(tags))
        self._illegal = torch.tensor([[not bio.may_follow(a, b) for b in tags] for a in tags])

    def forward(self, words: Tensor, lengths: Sequence[int]) -> Tensor:
        """(words, input_width) -> emissions (words, tags)."""
        return self.linear(words)

    def loss(self, emissions: Tensor, lengths: Sequence[int], allowed: Tensor) -> Tensor:
        """The sum over sequences of `-log P(every word takes an allowed tag)`."""
        raise NotImplementedError

    def transitions(self) -> Transitions:
        """What a path scores besides its emissions."""
        raise NotImplementedError

    @torch.no_grad()
    def decode(
        self, emissions: Tensor, lengths: Sequence[int], allowed: Tensor, temperature: float = 1.0
    ) -> list[Entity]:
        """The entities on the best allowed path, each with the probability of its exact span.

        A path's probability is in proportion to `exp(score / temperature)`.
        """
        emissions, transitions = self._tempered(emissions, allowed, temperature)
        legal = self._only_legal(transitions, FORBIDDEN / temperature)
        entities: list[Entity] = []
        for rows, mask in batches(lengths, emissions.device):
            batch = emissions[rows]
            spans = bio.spans(best_paths(batch, mask, legal).masked_fill(~mask, bio.OUTSIDE))
            if len(spans):
                # Most sequences have no entity to score.
                chosen, spans[:, 0] = spans[:, 0].unique(return_inverse=True)
                scores = span_probabilities(batch[chosen], mask[chosen], transitions, spans)
                spans[:, 1:3] += rows[chosen[spans[:, 0]], :1]
                entities += map(Entity, *spans[:, 1:].T.tolist(), scores.tolist())
        return sorted(entities)

    @torch.no_grad()
    def marginals(
        self, emissions: Tensor, lengths: Sequence[int], allowed: Tensor, temperature: float = 1.0
    ) -> Tensor:
        """(words, tags): the probability of each tag."""
        emissions, transitions = self._tempered(emissions, allowed, temperature)
        result = torch.empty_like(emissions)
        for rows, mask in batches(lengths, emissions.device):
            result[rows[mask]] = tag_probabilities(emissions[rows], mask, transitions)[mask]
        return result

    def _tempered(
        self, emissions: Tensor, allowed: Tensor, temperature: float
    ) -> tuple[Tensor, Transitions]:
        # Doubles, because scores are summed over sequences of any length.
        transitions = Transitions(*(scores.double() / temperature for scores in self.transitions()))
        return emissions.double().masked_fill(~allowed, FORBIDDEN) / temperature, transitions

    def _only_legal(self, transitions: Transitions, penalty: float = FORBIDDEN) -> Transitions:
        start, between, end = transitions
        illegal = self._illegal.to(between.device)
        start = start.masked_fill(illegal[bio.OUTSIDE], penalty)
        return Transitions(start, between.masked_fill(illegal, penalty), end)


def batches(lengths: Sequence[int], device: torch.device) -> Iterator[tuple[Tensor, Tensor]]:
    # With so few numbers for a word, padding costs less than another loop over positions.
    return padded_batches(lengths, _BATCH_WORDS, device, max_padding=_MAX_PADDING)
