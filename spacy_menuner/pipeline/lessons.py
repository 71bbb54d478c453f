"""What a gold Doc teaches `menu_sentiment`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy
from spacy.tokens import Doc

from ..corpus.gold import Extent, Target
from ..corpus.sentences import split_sentences
from ..models.opinions import OpinionReader
from ..models.tagger import emissions_for_update
from ..runtime import bio
from ..runtime.questions import NEIGHBOURS, POLARITIES, TAGS, Passage, Question

if TYPE_CHECKING:
    from torch import Tensor

# A target has one polarity, but many words to tag.
_TAG_WEIGHT = 0.25


class Lesson(NamedTuple):
    question: Question
    gold: numpy.ndarray  # as `opinion_loss` takes it


def lessons_in(
    doc: Doc,
    targets: Iterable[Target],
    taught: Mapping[Extent, Sequence[float]] | None = None,
) -> Iterator[Lesson]:
    """`taught` has a teacher's probabilities, which stand in for those targets' polarity."""
    passage = Passage(list(split_sentences(doc)))
    for target in targets:
        extent = target.start, target.end
        tokens = _tokens(doc, extent)
        is_known = target.polarity or target.opinions is not None
        if not is_known or not (question := passage.ask(tokens.start, tokens.stop, NEIGHBOURS)):
            continue
        gold = numpy.zeros((len(question.read), TAGS.start + bio.count_tags(1)), numpy.float32)
        if taught and extent in taught:
            gold[0, : TAGS.start] = taught[extent]
        elif target.polarity:
            gold[0, POLARITIES.index(target.polarity)] = 1
        if target.opinions is not None:
            tags = {
                i: bio.inside(0) if place else bio.begin(0)
                for words in target.opinions
                for place, i in enumerate(_tokens(doc, words))
            }
            columns = [TAGS.start + tags.get(word.i, bio.OUTSIDE) for word in question.words]
            gold[range(len(gold)), columns] = _TAG_WEIGHT
        yield Lesson(question, gold)


def loss_of(model: OpinionReader, lessons: Sequence[Lesson]) -> "Tensor":
    """Summed over the lessons. Its gradient goes back through the model."""
    return loss_on(emissions_for_update(model, [lesson.question for lesson in lessons]), lessons)


def loss_on(scores: "Tensor", lessons: Sequence[Lesson]) -> "Tensor":
    from ..layers.opinion_head import opinion_loss

    return opinion_loss(scores, scores.new_tensor(numpy.concatenate([gold for _, gold in lessons])))


def _tokens(doc: Doc, extent: Extent) -> range:
    span = doc.char_span(*extent, alignment_mode="expand")
    return range(span.start, span.end) if span else range(0)
