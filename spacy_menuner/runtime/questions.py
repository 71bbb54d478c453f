"""Asking what is said of a target, and reading the answer. No weights are involved."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

import numpy
from numpy import ndarray

from ..corpus.gold import Polarity
from ..corpus.sentences import Sentence, Word
from . import bio

POLARITIES: tuple[Polarity, ...] = ("positive", "negative", "neutral")
# A model scores, for each word of a question, the three polarities and then the word's tags.
TAGS = slice(len(POLARITIES), None)
# No more words than this are read on either side of a target, so a long list stays linear.
REACH = 64


class Reach(NamedTuple):
    """In sentences, around the target's own."""

    before: int
    after: int


ALONE = Reach(0, 0)
NEIGHBOURS = Reach(1, 2)


class Question(NamedTuple):
    """All places count words through `sentences`."""

    sentences: Sequence[Sentence]
    own: int  # the sentence in which the target starts
    target: range
    read: range

    @property
    def words(self) -> list[Word]:
        return list(chain.from_iterable(self.sentences))[self.read.start : self.read.stop]


def sentences_of(questions: Iterable[Question]) -> list[Sentence]:
    """Each once, however many questions read it."""
    return list({id(s): s for question in questions for s in question.sentences}.values())


class Verdict(NamedTuple):
    polarity: Polarity | None  # None for a target with no visible word
    score: float | None
    opinions: list[tuple[int, int]]  # the first token of each, and the one after its last
    probabilities: tuple[float, ...]  # in the order of POLARITIES


UNJUDGED = Verdict(None, None, [], ())


class Passage:
    """A Doc's sentences, to ask about."""

    def __init__(self, sentences: list[Sentence]) -> None:
        self._sentences = sentences
        self._tokens = tuple(chain.from_iterable([sentence.tokens for sentence in sentences]))
        self._starts = (0, *accumulate([len(sentence.tokens) for sentence in sentences]))

    def ask(self, start: int, end: int, reach: Reach) -> Question | None:
        """About the Doc's tokens from `start` up to `end`."""
        first, last = bisect_left(self._tokens, start), bisect_left(self._tokens, end) - 1
        if first > last:
            return None
        starts, own = self._starts, self._sentence_of(first)
        lowest = max(own - reach.before, self._sentence_of(max(0, first - REACH)))
        farthest = self._sentence_of(min(starts[-1] - 1, last + REACH))
        highest = min(self._sentence_of(last) + reach.after, farthest)
        shift, stop = starts[lowest], starts[highest + 1]
        return Question(
            self._sentences[lowest : highest + 1],
            own - lowest,
            range(first - shift, last + 1 - shift),
            range(max(shift, first - REACH) - shift, min(stop, last + 1 + REACH) - shift),
        )

    def in_one_sentence(self, *tokens: int) -> bool:
        return len({self._sentence_of(bisect_left(self._tokens, i)) for i in tokens}) == 1

    def _sentence_of(self, word: int) -> int:
        return bisect_right(self._starts, word) - 1


def verdicts(questions: Sequence[Question], scores: ndarray) -> Iterator[Verdict]:
    """`scores` has a row for each word that is read. The probabilities are not calibrated."""
    starts = numpy.cumsum([0, *(len(question.read) for question in questions)])
    probabilities = softmax(scores[starts[:-1], : TAGS.start])
    tags = scores[:, TAGS].argmax(axis=1)
    rows = numpy.flatnonzero(tags != bio.OUTSIDE)
    owners = starts.searchsorted(rows, side="right") - 1
    marked: list[list[list[int]]] = [[] for _ in questions]
    for owner, *mark in numpy.stack([owners, rows - starts[owners], tags[rows]], axis=1).tolist():
        marked[owner].append(mark)
    for question, marks, row in zip(questions, marked, probabilities.tolist(), strict=True):
        best = max(row)
        yield Verdict(POLARITIES[row.index(best)], best, _opinions(question, marks), tuple(row))


def softened(verdict: Verdict, temperature: float) -> Verdict:
    """As sure as it deserves to be. The answer stays the same."""
    if verdict.polarity is None:
        return verdict
    powers = [probability ** (1 / temperature) for probability in verdict.probabilities]
    probabilities = tuple(power / sum(powers) for power in powers)
    return verdict._replace(score=max(probabilities), probabilities=probabilities)


def softmax(scores: ndarray) -> ndarray:
    powers = numpy.exp(scores.astype(float) - scores.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


def _opinions(question: Question, marks: list[list[int]]) -> list[tuple[int, int]]:
    """From the place and tag of each word that is not O. None runs on into another sentence."""
    if not marks:
        return []
    tokens = list(chain.from_iterable([sentence.tokens for sentence in question.sentences]))
    firsts = [sentence.tokens[0] for sentence in question.sentences]
    found: list[tuple[int, int]] = []
    previous = None
    for place, tag in marks:
        i = tokens[question.read.start + place]
        if tag == bio.inside(0) and previous == place - 1 and i not in firsts:
            found[-1] = found[-1][0], i + 1
        else:
            found.append((i, i + 1))
        previous = place
    return found
