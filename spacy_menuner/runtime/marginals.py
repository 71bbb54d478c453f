"""The probability of spans and tags under a linear-chain CRF, by the forward-backward algorithm."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy
from numpy import ndarray

_log_sum = numpy.logaddexp.reduce


class Transitions(NamedTuple):
    """What a path scores besides its emissions."""

    start: ndarray  # (tags,)
    between: ndarray  # (tags, tags)
    end: ndarray  # (tags,)

    @classmethod
    def none(cls, tags: int) -> "Transitions":
        return cls(numpy.zeros(tags), numpy.zeros((tags, tags)), numpy.zeros(tags))

    @classmethod
    def of(cls, decoder: Mapping[str, ndarray]) -> "Transitions":
        """From a decoder's weights."""
        if "crf.transitions" not in decoder:
            return cls.none(len(decoder["linear.bias"]))
        return cls(*(decoder[f"crf.{kind}transitions"] for kind in ("start_", "", "end_")))


def span_probabilities(
    emissions: ndarray, mask: ndarray, transitions: Transitions, spans: ndarray
) -> ndarray:
    """For each (sequence, start, end, label), sum the paths with B I ... I on it and no I after."""
    prefixes = _prefix_scores(emissions, mask, transitions)
    suffixes = _suffix_scores(emissions, mask, transitions)
    totals = _log_sum(prefixes[:, 0] + suffixes[:, 0], axis=1)
    i, start, end, label = spans.T
    tag, inside = 2 * label + 1, 2 * label + 2
    last = emissions.shape[1] - 1
    score = prefixes[i, start, tag]
    for step in range(1, (end - start).max()):
        is_inside = start + step < end
        emission = emissions[i, numpy.minimum(start + step, last), inside]
        score = numpy.where(is_inside, score + transitions.between[tag, inside] + emission, score)
        tag = numpy.where(is_inside, inside, tag)
    after = numpy.minimum(end, last)
    onward = transitions.between[tag] + emissions[i, after] + suffixes[i, after]
    onward[numpy.arange(len(spans)), inside] = -numpy.inf
    is_last = end == mask.sum(axis=1)[i]
    rest = numpy.where(is_last, transitions.end[tag], _log_sum(onward, axis=1))
    return numpy.minimum(numpy.exp(score + rest - totals[i]), 1)


def tag_probabilities(emissions: ndarray, mask: ndarray, transitions: Transitions) -> ndarray:
    """[i, t, tag]: the probability of that tag at t."""
    scores = _prefix_scores(emissions, mask, transitions)
    scores += _suffix_scores(emissions, mask, transitions)
    return numpy.exp(scores - _log_sum(scores, axis=2, keepdims=True))


def _prefix_scores(emissions: ndarray, mask: ndarray, transitions: Transitions) -> ndarray:
    """[i, t, tag]: the log-sum of all paths up to that tag at t, its emission included."""
    # With the sequences innermost, as NumPy is slow over an axis of three.
    scores, between = emissions.transpose(1, 2, 0).copy(), transitions.between[:, :, None]
    scores[0] += transitions.start[:, None]
    # Batches come longest first, so this skips their padding.
    reaches = len(mask) - mask[::-1].argmax(axis=0)
    for t, reach in enumerate(reaches.tolist()[1:], start=1):
        scores[t, :, :reach] += _log_sum(scores[t - 1, :, None, :reach] + between)
    return scores.transpose(2, 0, 1)


def _suffix_scores(emissions: ndarray, mask: ndarray, transitions: Transitions) -> ndarray:
    """[i, t, tag]: the log-sum of all ways to finish after that tag at t."""
    # They are the prefixes of the sequences read backwards.
    sequences = numpy.arange(len(mask))[:, None]
    mirrored = (mask.sum(axis=1)[:, None] - 1 - numpy.arange(mask.shape[1])).clip(min=0)
    backwards = Transitions(transitions.end, transitions.between.T, transitions.start)
    scores = _prefix_scores(emissions[sequences, mirrored], mask, backwards)
    return scores[sequences, mirrored] - emissions
