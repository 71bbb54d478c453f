"""From the scores of BIO tags to entities."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy
from numpy import ndarray

from ..corpus.sentences import Sentence
from . import bio
from .batching import TAG_BATCH_WORDS, TAG_MAX_PADDING, padded_rows
from .marginals import Transitions, span_probabilities, tag_probabilities
from .viterbi import best_paths, may_leave_outside


class Entity(NamedTuple):
    start: int  # by token
    end: int
    label: int
    score: float


@dataclass(frozen=True)
class TagScores:
    """A model's reading of some Docs. A path's probability goes with `exp(score / temperature)`."""

    docs: Sequence[Sequence[Sentence]]
    emissions: ndarray  # (words, tags), with the sentences end to end
    transitions: Transitions

    def entities(self, temperature: float = 1.0) -> list[list[Entity]]:
        """Each Doc's entities on the best legal path, with the probability of the exact span."""
        transitions = self._tempered(temperature)
        legal = _only_legal(transitions, bio.FORBIDDEN / temperature)
        found: list[tuple[int, int, int, float]] = []
        lengths = self._lengths()
        # Most sentences have no entity.
        plain = _only_legal(self.transitions, bio.FORBIDDEN)
        hopeful = numpy.flatnonzero(may_leave_outside(self.emissions, lengths, plain))
        for rows, mask, batch in self._batches(temperature, lengths, hopeful):
            spans = bio.spans(numpy.where(mask, best_paths(batch, mask, legal), bio.OUTSIDE))
            if len(spans):
                scores = span_probabilities(batch, mask, transitions, spans)
                spans[:, 1:3] += rows[spans[:, 0], :1]
                starts, ends, labels = spans[:, 1:].T.tolist()
                found += zip(starts, ends, labels, scores.tolist(), strict=True)
        docs, tokens = self._places()
        entities: list[list[Entity]] = [[] for _ in self.docs]
        for start, end, label, score in sorted(found):
            entities[docs[start]].append(Entity(tokens[start], tokens[end - 1] + 1, label, score))
        return entities

    def probabilities(self, tokens: Sequence[int], temperature: float = 1.0) -> list[ndarray]:
        """(tokens, tags) for each Doc. A token that is no word, such as a space, has zeros."""
        transitions = self._tempered(temperature)
        words = numpy.empty(self.emissions.shape)
        lengths = self._lengths()
        for rows, mask, batch in self._batches(temperature, lengths, numpy.arange(len(lengths))):
            words[rows[mask]] = tag_probabilities(batch, mask, transitions)[mask]
        tables = [numpy.zeros((count, len(transitions.start))) for count in tokens]
        for n, i, row in zip(*self._places(), words, strict=True):
            tables[n][i] = row
        return tables

    def _lengths(self) -> ndarray:
        return numpy.array([len(s.tokens) for doc in self.docs for s in doc], numpy.int64)

    def _batches(
        self, temperature: float, lengths: ndarray, chosen: ndarray
    ) -> Iterator[tuple[ndarray, ndarray, ndarray]]:
        starts = (lengths.cumsum() - lengths)[chosen]
        for rows, mask in padded_rows(
            lengths[chosen].tolist(), TAG_BATCH_WORDS, TAG_MAX_PADDING, starts
        ):
            # Doubles, because scores are summed over sentences of any length.
            yield rows, mask, self.emissions[rows].astype(float) / temperature

    def _tempered(self, temperature: float) -> Transitions:
        return Transitions(*(scores.astype(float) / temperature for scores in self.transitions))

    def _places(self) -> tuple[list[int], list[int]]:
        """Each word's Doc, and its token there."""
        docs: list[int] = []
        tokens: list[int] = []
        for n, doc in enumerate(self.docs):
            for sentence in doc:
                tokens += sentence.tokens
            docs += [n] * (len(tokens) - len(docs))
        return docs, tokens


def _only_legal(transitions: Transitions, penalty: float) -> Transitions:
    start, between, end = transitions
    illegal = bio.illegal_steps(len(start))
    start = numpy.where(illegal[bio.OUTSIDE], penalty, start)
    return Transitions(start, numpy.where(illegal, penalty, between), end)
