"""The probability of spans and tags under a linear-chain CRF, by the forward-backward algorithm."""

from typing import NamedTuple

import torch
from torch import Tensor


class Transitions(NamedTuple):
    start: Tensor  # (tags,)
    between: Tensor  # (tags, tags)
    end: Tensor  # (tags,)


def span_probabilities(
    emissions: Tensor, mask: Tensor, transitions: Transitions, spans: Tensor
) -> Tensor:
    """For each (sequence, start, end, label), sum the paths with B I ... I on it and no I after."""
    prefixes = _prefix_scores(emissions, transitions)
    suffixes = _suffix_scores(emissions, mask, transitions)
    totals = (prefixes[:, 0] + suffixes[:, 0]).logsumexp(dim=1)
    i, start, end, label = spans.unbind(dim=1)
    tag, inside = 2 * label + 1, 2 * label + 2
    last = emissions.shape[1] - 1
    score = prefixes[i, start, tag]
    for step in range(1, int((end - start).max())):
        is_inside = start + step < end
        emission = emissions[i, (start + step).clamp(max=last), inside]
        score = torch.where(is_inside, score + transitions.between[tag, inside] + emission, score)
        tag = torch.where(is_inside, inside, tag)
    after = end.clamp(max=last)
    onward = transitions.between[tag] + emissions[i, after] + suffixes[i, after]
    onward = onward.scatter(1, inside[:, None], -torch.inf).logsumexp(dim=1)
    rest = torch.where(end == mask.sum(dim=1)[i], transitions.end[tag], onward)
    return (score + rest - totals[i]).exp().clamp(max=1)


def tag_probabilities(emissions: Tensor, mask: Tensor, transitions: Transitions) -> Tensor:
    """[i, t, tag]: the probability of that tag at t."""
    prefixes = _prefix_scores(emissions, transitions)
    return (prefixes + _suffix_scores(emissions, mask, transitions)).softmax(dim=2)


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
