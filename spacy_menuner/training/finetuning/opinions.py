"""Texts with opinions, in batches. Those whose dishes are all marked teach the dishes too."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import offsets_to_biluo_tags

from ...corpus.gold import get_targets, has_polarity
from ...corpus.sentences import Sentence, split_sentences
from ...pipeline.allowed import allowed_by_gold
from ...pipeline.dishes import DISH_LABEL, marks_every_dish
from ...pipeline.lessons import Lesson, lessons_in
from ...runtime.questions import sentences_of
from ..augmentation.opinions import Labelled, varied, without_degree
from ..distillation.labelled import polarity_probabilities, taught_labels
from .samples import Sample


class Teaching(NamedTuple):
    """What one pass of the encoder over some sentences can teach."""

    lessons: list[Lesson]
    dishes: list[Sample]

    @property
    def sentences(self) -> list[Sentence]:
        """Each once, and those of `dishes` first."""
        asked = sentences_of(lesson.question for lesson in self.lessons)
        return list({id(s): s for s in (*(s.words for s in self.dishes), *asked)}.values())


def teaching_batches(
    nlp: Language, docs: Sequence[Doc], *, epochs: int, batch_words: int, seed: int
) -> list[Teaching]:
    """A text's lessons stay together, as they share its sentences. A teacher's are not varied."""
    rng = Random(seed)
    gold, taught = [], []
    for doc in docs:
        if probabilities := polarity_probabilities(doc):
            taught.append(Teaching(list(lessons_in(doc, get_targets(doc), probabilities)), []))
        elif has_polarity(doc) or (marks_every_dish(doc) and not taught_labels(doc)):
            gold.append(without_degree(_labelled(doc)))
    dishes = {e.text.lower() for doc in docs for e in doc.ents if e.label_ == DISH_LABEL}
    batches: list[Teaching] = []
    for _ in range(epochs):
        texts = taught + [_teaching(nlp, labelled) for labelled in varied(gold, dishes, rng)]
        batches += _filled(rng.sample(texts, len(texts)), batch_words)
    return batches


def _labelled(doc: Doc) -> Labelled:
    targets, named = get_targets(doc), {(e.start_char, e.end_char) for e in doc.ents}
    dishes = tuple(i for i, target in enumerate(targets) if (target.start, target.end) in named)
    return Labelled(doc.text, targets, dishes if marks_every_dish(doc) else None)


def _teaching(nlp: Language, labelled: Labelled) -> Teaching:
    doc = nlp.make_doc(labelled.text)
    lessons = list(lessons_in(doc, labelled.targets))
    if labelled.dishes is None:
        return Teaching(lessons, [])
    dishes = [labelled.targets[i] for i in labelled.dishes]
    with warnings.catch_warnings(action="ignore"):  # a dish that ends inside a token is unknown
        biluo = offsets_to_biluo_tags(doc, [(d.start, d.end, DISH_LABEL) for d in dishes])
    asked = {words[0].i: words for words in sentences_of(lesson.question for lesson in lessons)}
    sentences = (asked.get(words[0].i, words) for words in split_sentences(doc))
    return Teaching(
        lessons, [Sample(s, allowed_by_gold(biluo, s, [DISH_LABEL])) for s in sentences]
    )


def _filled(texts: Iterable[Teaching], budget: int) -> Iterator[Teaching]:
    batch, words = Teaching([], []), 0
    for text in texts:
        batch.lessons.extend(text.lessons)
        batch.dishes.extend(text.dishes)
        words += sum(map(len, text.sentences))
        if words >= budget:
            yield batch
            batch, words = Teaching([], []), 0
    if words:
        yield batch
