"""The `menu_sentiment` component."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example, validate_get_examples
from spacy.util import minibatch
from spacy.vocab import Vocab
from thinc.api import Model

from ..corpus.gold import get_targets, has_polarity
from ..errors import InputError
from ..runtime.namesakes import with_namesakes
from ..runtime.questions import (
    ALONE,
    NEIGHBOURS,
    POLARITIES,
    UNJUDGED,
    Passage,
    Question,
    Verdict,
    softened,
    verdicts,
)
from ..runtime.splitting import sentences_in
from .component import Component
from .dishes import dish_entities
from .extensions import set_sentiment
from .lessons import lessons_in, loss_of

if TYPE_CHECKING:
    from torch import Tensor

# Bounds memory, however many dishes the documents have.
_BATCH_QUESTIONS = 1024


class MenuSentiment(Component):
    """Gives each dish its polarity, the probability of that, and the words that say it."""

    factory = "menu_sentiment"

    def __init__(
        self,
        vocab: Vocab,
        model: Model,
        name: str = "menu_sentiment",
        *,
        sure: float = 0.9,
        scorer: Callable | None = None,
    ) -> None:
        if not 0 <= sure <= 1:
            raise InputError(f"sure must be from 0 to 1, not {sure}")
        super().__init__(vocab, model, name)
        self.sure = sure
        self.scorer = scorer
        self.cfg.update(labels=list(POLARITIES), temperature=1.0)

    @property
    def labels(self) -> tuple[str, ...]:
        return POLARITIES

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None
    ) -> None:
        validate_get_examples(get_examples, "MenuSentiment.initialize")
        if not any(has_polarity(example.reference) for example in get_examples()):
            raise InputError(f"{self.name} cannot be trained: the training data has no polarity")
        self.model.initialize()

    def predict(self, docs: Iterable[Doc]) -> list[list[Verdict]]:
        docs = list(docs)
        return self.judge(docs, [dish_entities(doc) for doc in docs])

    def set_annotations(self, docs: Iterable[Doc], scores: list[list[Verdict]]) -> None:
        for doc, judged in zip(docs, scores, strict=True):
            for dish, verdict in zip(dish_entities(doc), judged, strict=True):
                opinions = [doc[start:end] for start, end in verdict.opinions]
                set_sentiment(dish, verdict.polarity, verdict.score, opinions)

    def judge(
        self, docs: Sequence[Doc], targets: Sequence[Sequence[Span]], *, namesakes: bool = True
    ) -> list[list[Verdict]]:
        """What each Doc says of any of its spans. It sets nothing."""
        self._check_weights()
        asked = [
            (Passage(sentences_in(doc) if spans else []), spans)
            for doc, spans in zip(docs, targets, strict=True)
        ]
        places = [(passage, span) for passage, spans in asked for span in spans]
        with self.predicting(docs):
            judged = iter([v for b in minibatch(places, _BATCH_QUESTIONS) for v in self._judge(b)])
        answers = []
        for passage, spans in asked:
            found = [next(judged) for _ in spans]
            if namesakes and len(found) > 1:
                found = with_namesakes(passage, spans, found)
            answers.append([softened(verdict, self.cfg["temperature"]) for verdict in found])
        return answers

    def _judge(self, places: list[tuple[Passage, Span]]) -> list[Verdict]:
        """A sentence that settles it alone spares the encoder its neighbours."""
        if self.sure == 1:
            return self._answer([p.ask(span.start, span.end, NEIGHBOURS) for p, span in places])
        alone = [passage.ask(span.start, span.end, ALONE) for passage, span in places]
        first = self._answer(alone)
        wider: list[Question | None] = []
        for (passage, span), asked, verdict in zip(places, alone, first, strict=True):
            wide = (
                None if self._is_settled(verdict) else passage.ask(span.start, span.end, NEIGHBOURS)
            )
            wider.append(None if wide == asked else wide)
        second = self._answer(wider)
        return [b if b.polarity else a for a, b in zip(first, second, strict=True)]

    def _is_settled(self, verdict: Verdict) -> bool:
        has_opinion = bool(verdict.opinions) and verdict.polarity != "neutral"
        return has_opinion and (verdict.score or 0) >= self.sure

    def _answer(self, questions: list[Question | None]) -> list[Verdict]:
        if not (asked := [question for question in questions if question]):
            return [UNJUDGED] * len(questions)
        answers = verdicts(asked, self.model.ops.to_numpy(self.model.predict(asked).dataXd))
        return [next(answers) if question else UNJUDGED for question in questions]

    def _loss(self, examples: Sequence[Example], drop: float) -> "Tensor | None":
        lessons = [
            lesson
            for example in examples
            for lesson in lessons_in(example.predicted, get_targets(example.reference))
        ]
        return loss_of(self.model, lessons) / len(lessons) if lessons else None
