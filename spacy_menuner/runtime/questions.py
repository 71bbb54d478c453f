"""Asking what is said of a target, and reading the answer. No weights are involved."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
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
        self._tokens = [word.i for sentence in sentences for word in sentence]
        self._owners = [i for i, sentence in enumerate(sentences) for _ in sentence]

    def ask(self, start: int, end: int, reach: Reach) -> Question | None:
        """About the Doc's tokens from `start` up to `end`."""
        first, last = bisect_left(self._tokens, start), bisect_left(self._tokens, end) - 1
        if first > last:
            return None
        owners = self._owners
        lowest = max(owners[first] - reach.before, owners[max(0, first - REACH)])
        highest = min(owners[last] + reach.after, owners[min(len(owners) - 1, last + REACH)])
        shift, stop = bisect_left(owners, lowest), bisect_left(owners, highest + 1)
        return Question(
            self._sentences[lowest : highest + 1],
            owners[first] - lowest,
            range(first - shift, last + 1 - shift),
            range(max(shift, first - REACH) - shift, min(stop, last + 1 + REACH) - shift),
        )


def verdicts(questions: Sequence[Question], scores: ndarray) -> Iterator[Verdict]:
    """`scores` has a row for each word that is read. The probabilities are not calibrated."""
    starts = numpy.cumsum([0, *(len(question.read) for question in questions)])
    probabilities = softmax(scores[starts[:-1], : TAGS.start])
    tags = scores[:, TAGS].argmax(axis=1).tolist()
    for question, start, row in zip(questions, starts.tolist(), probabilities, strict=False):
        opinions = _opinions(question, tags[start : start + len(question.read)])
        yield Verdict(POLARITIES[row.argmax()], float(row.max()), opinions, tuple(row.tolist()))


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


def _opinions(question: Question, tags: list[int]) -> list[tuple[int, int]]:
    """None runs on into another sentence."""
    firsts = {sentence[0].i for sentence in question.sentences}
    found: list[tuple[int, int]] = []
    previous = bio.OUTSIDE
    for word, tag in zip(question.words, tags, strict=True):
        if tag == bio.inside(0) and previous != bio.OUTSIDE and word.i not in firsts:
            found[-1] = found[-1][0], word.i + 1
        elif tag != bio.OUTSIDE:
            found.append((word.i, word.i + 1))
        previous = tag
    return found
