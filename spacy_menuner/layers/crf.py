from collections.abc import Sequence
from typing import NamedTuple

import torch
import torchcrf
from torch import Tensor, nn

from . import bio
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
    def decode(self, emissions: Tensor, lengths: Sequence[int], allowed: Tensor) -> list[Entity]:
        """The entities on the best allowed path, each with the probability of its exact span."""
        # Doubles, because scores are summed over sequences of any length.
        emissions = emissions.double().masked_fill(~allowed, _FORBIDDEN)
        entities = []
        for rows, mask in padded_batches(lengths, _BATCH_WORDS, emissions.device):
            batch = emissions[rows]
            paths = self.crf.decode(batch, mask)
            spans = [(i, *span) for i, path in enumerate(paths) for span in bio.spans(path)]
            scores = self._span_probabilities(batch, mask, spans) if spans else []
            offsets = rows[:, 0].tolist()
            for (i, start, end, label), score in zip(spans, scores, strict=True):
                entities.append(Entity(offsets[i] + start, offsets[i] + end, label, score))
        return sorted(entities)

    def _span_probabilities(
        self, emissions: Tensor, mask: Tensor, spans: list[tuple[int, int, int, int]]
    ) -> list[float]:
        """Sum the paths that have B I ... I on a span, and no further I after it."""
        transitions = self.crf.transitions
        prefixes, suffixes = self._prefix_scores(emissions), self._suffix_scores(emissions, mask)
        totals = (prefixes[:, 0] + suffixes[:, 0]).logsumexp(dim=1)
        lengths = mask.sum(dim=1).tolist()
        probabilities = []
        for i, start, end, label in spans:
            tag, inside = bio.begin(label), bio.inside(label)
            score = prefixes[i, start, tag]
            for position in range(start + 1, end):
                score = score + transitions[tag, inside] + emissions[i, position, inside]
                tag = inside
            if end == lengths[i]:
                rest = self.crf.end_transitions[tag]
            else:
                onward = transitions[tag] + emissions[i, end] + suffixes[i, end]
                onward[inside] = -torch.inf
                rest = onward.logsumexp(dim=0)
            probabilities.append(min(1.0, (score + rest - totals[i]).exp().item()))
        return probabilities

    def _prefix_scores(self, emissions: Tensor) -> Tensor:
        """[i, t, tag]: the log-sum of all paths up to that tag at t, its emission included."""
        scores = [self.crf.start_transitions + emissions[:, 0]]
        for t in range(1, emissions.shape[1]):
            arriving = (scores[-1][:, :, None] + self.crf.transitions).logsumexp(dim=1)
            scores.append(arriving + emissions[:, t])
        return torch.stack(scores, dim=1)

    def _suffix_scores(self, emissions: Tensor, mask: Tensor) -> Tensor:
        """[i, t, tag]: the log-sum of all ways to finish after that tag at t."""
        end = self.crf.end_transitions.to(emissions.dtype).expand_as(emissions[:, 0])
        scores = [end]
        for t in range(emissions.shape[1] - 1, 0, -1):
            onward = (self.crf.transitions + (emissions[:, t] + scores[-1])[:, None]).logsumexp(2)
            scores.append(torch.where(mask[:, t, None], onward, end))
        return torch.stack(scores[::-1], dim=1)

    def _forbid_illegal(self) -> None:
        # pytorch-crf has no constraints, and weight decay would wear these values down.
        illegal = self._illegal.to(self.crf.transitions.device)
        self.crf.transitions.data.masked_fill_(illegal, _FORBIDDEN)
        self.crf.start_transitions.data.masked_fill_(illegal[bio.OUTSIDE], _FORBIDDEN)
