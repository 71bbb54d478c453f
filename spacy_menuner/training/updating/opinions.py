"""Teaching `menu_sentiment`, by training its head on the corrections and on its own answers."""

import copy
import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

import numpy
import torch
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch
from thinc.api import Model

from ...corpus.gold import get_targets
from ...models.shim import shim_of
from ...models.tagger import emissions_for_update
from ...pipeline.lessons import Lesson, lessons_in
from ...pipeline.menu_sentiment import MenuSentiment
from ...runtime.questions import Question
from .opinion_lessons import drift, is_wrong, questions_in, readings_of, taught_loss

# A round goes over what is still wrong, until only this share of it is left.
_ROUNDS = 3
_SPARE_SHARE = 0.1
_EPOCHS = 9
_LEARN_RATE = 0.003
_MIN_STEPS = 40
_DRIFT_WEIGHT = 0.5
# A step has so many that are corrected, that the user let stand, and that are rehearsed.
_BATCH = 12, 4, 8


class OpinionTeacher:
    def __init__(self, nlp: Language, component: MenuSentiment, rehearsal: Sequence[Doc]) -> None:
        """`rehearsal` has the pipeline's own answers."""
        self._nlp, self.component = nlp, component
        self._head = shim_of(component.model.get_ref("decoder")).module
        self._earlier = copy.deepcopy(self._head.state_dict())
        self._rehearsed = list(self._as_it_answers(list(chain(*map(questions_in, rehearsal)))))

    def teach(self, references: Sequence[Doc]) -> None:
        """In place of what this teacher taught before."""
        self._head.load_state_dict(self._earlier)
        lessons = [
            reading
            for reference in references
            for lesson in lessons_in(self._nlp.make_doc(reference.text), get_targets(reference))
            for reading in readings_of(lesson)
        ]
        wrong, right = self._sorted(lessons)
        spare = _SPARE_SHARE * len(wrong)
        for _ in range(_ROUNDS):
            if len(wrong) <= spare:
                break
            with _for_training(self.component.model):
                self._train(wrong, right)
            wrong, right = self._sorted(lessons)

    def _sorted(self, lessons: list[Lesson]) -> tuple[list[Lesson], list[Lesson]]:
        """Those that it gets wrong, and right."""
        wrong: list[Lesson] = []
        right: list[Lesson] = []
        answers = self._as_it_answers([lesson.question for lesson in lessons])
        for lesson, answer in zip(lessons, answers, strict=True):
            (wrong if is_wrong(answer.gold, lesson.gold) else right).append(lesson)
        return wrong, right

    def _train(self, wrong: list[Lesson], right: list[Lesson]) -> None:
        steps = max(_MIN_STEPS, math.ceil(_EPOCHS * len(wrong) / _BATCH[0]))
        optimizer = torch.optim.Adam(self._head.parameters(), _LEARN_RATE)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: min((step + 1) / 10, 1 - step / steps)
        )
        sources = list(map(_batches, (wrong, right, self._rehearsed), _BATCH))
        for _ in range(steps):
            corrected, confirmed, rehearsed = map(next, sources)
            self._loss(corrected + confirmed, rehearsed).backward()
            torch.nn.utils.clip_grad_norm_(self._head.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()

    def _loss(self, taught: list[Lesson], rehearsed: list[Lesson]) -> torch.Tensor:
        questions, tables = zip(*taught, *rehearsed, strict=True)
        scores = emissions_for_update(self.component.model, list(questions))
        gold = torch.from_numpy(numpy.concatenate(tables))
        rows = sum(len(lesson.gold) for lesson in taught)
        loss = taught_loss(scores[:rows], gold[:rows]) / len(taught)
        return loss + _DRIFT_WEIGHT * drift(scores[rows:], gold[rows:]) if rehearsed else loss

    def _as_it_answers(self, questions: list[Question]) -> Iterator[Lesson]:
        """With its scores in the place of the gold."""
        for batch in minibatch(questions, 256):
            scores = self.component.model.predict(batch)
            yield from map(Lesson, batch, numpy.split(scores.dataXd, scores.lengths.cumsum()[:-1]))


def _batches(lessons: list[Lesson], size: int) -> Iterator[list[Lesson]]:
    generator = random.Random(0)
    while True:
        yield from list(minibatch(generator.sample(lessons, len(lessons)), size)) or [[]]


@contextmanager
def _for_training(model: Model) -> Iterator[None]:
    """Inside, the encoder gives the vectors that are kept, and the head has no dropout."""
    encoder, dropout = model.get_ref("encoder"), shim_of(model.get_ref("decoder")).module.dropout
    rate, dropout.p = dropout.p, 0.0
    frozen: Model = Model(
        "frozen", lambda _, words, is_train: (encoder.predict(words), lambda d: [])
    )
    model.replace_node(encoder, frozen)
    try:
        yield
    finally:
        model.replace_node(frozen, encoder)
        dropout.p = rate
