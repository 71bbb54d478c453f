"""The probability of exact spans under a linear-chain CRF, by the forward-backward algorithm."""

from typing import NamedTuple

import torch
from torch import Tensor

from . import bio


class Transitions(NamedTuple):
    start: Tensor  # (tags,)
    between: Tensor  # (tags, tags)
    end: Tensor  # (tags,)


def span_probabilities(
    emissions: Tensor,
    mask: Tensor,
    transitions: Transitions,
    spans: list[tuple[int, int, int, int]],
) -> list[float]:
    """For each (sequence, start, end, label), sum the paths with B I ... I on it and no I after."""
    if not spans:
        return []
    prefixes = _prefix_scores(emissions, transitions)
    suffixes = _suffix_scores(emissions, mask, transitions)
    totals = (prefixes[:, 0] + suffixes[:, 0]).logsumexp(dim=1)
    lengths = mask.sum(dim=1).tolist()
    probabilities = []
    for i, start, end, label in spans:
        tag, inside = bio.begin(label), bio.inside(label)
        score = prefixes[i, start, tag]
        for position in range(start + 1, end):
            score = score + transitions.between[tag, inside] + emissions[i, position, inside]
            tag = inside
        if end == lengths[i]:
            rest = transitions.end[tag]
        else:
            onward = transitions.between[tag] + emissions[i, end] + suffixes[i, end]
            onward[inside] = -torch.inf
            rest = onward.logsumexp(dim=0)
        probabilities.append(min(1.0, (score + rest - totals[i]).exp().item()))
    return probabilities


def _prefix_scores(emissions: Tensor, transitions: Transitions) -> Tensor:
    """[i, t, tag]: the log-sum of all paths up to that tag at t, its emission included."""
    scores = [transitions.start + emissions[:, 0]]
    for t in range(1, emissions.shape[1]):
        arriving = (scores[-1][:, :, None] + transitions.between).logsumexp(dim=1)
        scores.append(arriving + emissions[:, t])
    return torch.stack(scores, dim=1)


def _suffix_scores(emissions: Tensor, mask: Tensor, transitions: Transitions) -> Tensor:
    """[i, t, tag]: the log-sum of all ways to finish after that tag at t."""
    end = transitions.end.expand_as(emissions[:, 0])
    scores = [end]
    for t in range(emissions.shape[1] - 1, 0, -1):
        onward = (transitions.between + (emissions[:, t] + scores[-1])[:, None]).logsumexp(2)
        scores.append(torch.where(mask[:, t, None], onward, end))
    return torch.stack(scores[::-1], dim=1)
