"""Texts with opinions, as batches of lessons."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from spacy.language import Language
from spacy.tokens import Doc

from ...corpus.gold import get_targets
from ...pipeline.dishes import DISH_LABEL
from ...pipeline.lessons import Lesson, lessons_in
from ...runtime.questions import sentences_of
from ..augmentation.opinions import Labelled, varied, without_degree
from ..distillation.labelled import polarity_probabilities


def lesson_batches(
    nlp: Language, docs: Sequence[Doc], *, epochs: int, batch_words: int, seed: int
) -> list[list[Lesson]]:
    """A text's lessons stay together, as they share its sentences. A teacher's are not varied."""
    rng = Random(seed)
    gold, taught = [], []
    for doc in docs:
        if probabilities := polarity_probabilities(doc):
            taught.append(list(lessons_in(doc, get_targets(doc), probabilities)))
        else:
            gold.append(without_degree(Labelled(doc.text, get_targets(doc))))
    dishes = {e.text.lower() for doc in docs for e in doc.ents if e.label_ == DISH_LABEL}
    batches: list[list[Lesson]] = []
    for _ in range(epochs):
        texts = taught + [
            list(lessons_in(nlp.make_doc(text), targets))
            for text, targets in varied(gold, dishes, rng)
        ]
        batches += _filled(rng.sample(texts, len(texts)), batch_words)
    return batches


def _filled(texts: Iterable[list[Lesson]], budget: int) -> Iterator[list[Lesson]]:
    batch: list[Lesson] = []
    words = 0
    for lessons in texts:
        batch += lessons
        words += sum(map(len, sentences_of(lesson.question for lesson in lessons)))
        if words >= budget:
            yield batch
            batch, words = [], 0
    if batch:
        yield batch
