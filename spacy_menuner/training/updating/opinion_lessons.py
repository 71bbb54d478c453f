"""The questions that `menu_sentiment` is taught and rehearsed on, and the loss of each sort."""

import math
from collections.abc import Iterator
from itertools import chain

import numpy
from numpy import ndarray
from spacy.tokens import Doc
from torch import Tensor

from ...corpus.sentences import split_sentences
from ...pipeline.dishes import dish_entities
from ...pipeline.lessons import Lesson
from ...runtime.questions import ALONE, NEIGHBOURS, TAGS, Passage, Question

_POLARITY = slice(TAGS.start)
# An answer that is this likely is pushed no further, which would only disturb the others.
_ENOUGH = 0.75


def questions_in(doc: Doc) -> Iterator[Question]:
    passage = Passage(list(split_sentences(doc)))
    for dish in dish_entities(doc):
        alone, wide = (passage.ask(dish.start, dish.end, reach) for reach in (ALONE, NEIGHBOURS))
        yield from filter(None, [alone] if alone == wide else [alone, wide])


def readings_of(lesson: Lesson) -> Iterator[Lesson]:
    """The component first reads the target's sentence alone, and stops there if it is sure."""
    yield lesson
    wide = lesson.question
    words = list(chain.from_iterable(wide.sentences))
    edges = words[wide.target[0]].i, words[wide.target[-1]].i + 1
    alone = Passage(list(wide.sentences)).ask(*edges, ALONE)
    if alone and len(alone.read) < len(wide.read):
        is_read = numpy.isin([word.i for word in wide.words], [word.i for word in alone.words])
        gold, polarity = lesson.gold[is_read], lesson.gold[0, _POLARITY]
        is_said_elsewhere = lesson.gold[~is_read, TAGS.start + 1 :].any()
        gold[0, _POLARITY] = (polarity + polarity.mean()) / 2 if is_said_elsewhere else polarity
        yield Lesson(alone, gold)


def is_wrong(scores: ndarray, gold: ndarray) -> bool:
    """In anything that `gold` knows."""
    return any(
        ((gold[:, part].argmax(1) != scores[:, part].argmax(1)) & gold[:, part].any(1)).any()
        for part in (_POLARITY, TAGS)
    )


def taught_loss(scores: Tensor, gold: Tensor) -> Tensor:
    loss = scores.new_zeros(())
    for part in (_POLARITY, TAGS):
        weights = gold[:, part].sum(dim=1)
        surprise = -(scores[:, part].log_softmax(dim=1) * gold[:, part]).sum(dim=1)
        loss = loss + (surprise + weights * math.log(_ENOUGH)).relu().sum()
    return loss


def drift(scores: Tensor, earlier: Tensor) -> Tensor:
    """Of the scores themselves: sure answers' probabilities would hardly show it."""
    changes = (scores - earlier).tensor_split([TAGS.start], dim=1)
    return changes[0].var(dim=1).mean() + changes[1].var(dim=1).mean()
