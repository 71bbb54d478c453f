"""The `menu_ner` component."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, compress
from typing import TYPE_CHECKING

import numpy
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example, validate_get_examples
from spacy.util import minibatch
from spacy.vocab import Vocab
from thinc.api import Model, set_dropout_rate

from ..corpus.sentences import Sentence, split_sentences
from ..errors import InputError
from ..models.decoders import add_label, transitions_of
from ..models.gate import open_gate, open_gate_for
from ..models.int8_encoder import light_encoder
from ..models.shim import shim_of
from ..models.tagger import emissions_for_update
from ..runtime import bio
from ..runtime.decoding import Entity, TagScores
from ..runtime.recent import encode_soon
from ..runtime.splitting import sentences_in
from ..runtime.threads import thread_limit
from .allowed import allowed_by_gold
from .component import Component
from .placing import place_entities
from .resuming import tagged

if TYPE_CHECKING:
    from torch import Tensor

# Bounds memory, however long the documents are.
_BATCH_SENTENCES = 1024


class MenuNER(Component):
    """Adds entities to `doc.ents`, each with its probability in `span._.menu_score`."""

    factory = "menu_ner"

    def __init__(
        self,
        vocab: Vocab,
        model: Model,
        name: str = "menu_ner",
        *,
        threshold: float = 0.0,
        spans_key: str = "menu",
        scorer: Callable | None = None,
    ) -> None:
        if not 0 <= threshold <= 1:
            raise InputError(f"the threshold must be from 0 to 1, not {threshold}")
        super().__init__(vocab, model, name)
        self.threshold = threshold
        self.spans_key = spans_key
        self.scorer = scorer
        self.cfg.update(labels=[], temperature=1.0)

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.cfg["labels"])

    @property
    def label_data(self) -> list[str]:
        return list(self.labels)

    def add_label(self, label: str) -> int:
        if label in self.labels:
            return 0
        if self.has_weights:
            add_label(self.model.get_ref("decoder"))
            open_gate(self.model)
        self.cfg["labels"].append(label)
        return 1

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: list[str] | None = None,
    ) -> None:
        validate_get_examples(get_examples, "MenuNER.initialize")
        if labels is None:
            labels = [entity.label_ for eg in get_examples() for entity in eg.reference.ents]
        self.cfg["labels"] = sorted({*self.labels, *labels})
        if not self.labels:
            raise InputError(f"{self.name} cannot be trained: the training data has no entity")
        self.model.initialize(Y=self.label_data)
        if nlp is not None:
            # `nlp.resume_training` cannot read a ${variable}, such as a schedule's length.
            nlp.config["training"]["optimizer"] = nlp.config.interpolate()["training"]["optimizer"]

    def _look_ahead(self, docs: Sequence[Doc]) -> None:
        """Other threads encode these while this one tokenizes the rest of the batch."""
        encoder = light_encoder(self.model) if thread_limit() > 1 else None
        if encoder and (sentences := list(chain.from_iterable(map(sentences_in, docs)))):
            encode_soon(sentences, encoder.begin, encoder.fingerprint)

    def predict(self, docs: Iterable[Doc]) -> list[list[Entity]]:
        found = self.tag_scores(list(docs)).entities(self.cfg["temperature"])
        return [[entity for entity in doc if entity.score >= self.threshold] for doc in found]

    def tag_scores(self, docs: Sequence[Doc]) -> TagScores:
        self._check_weights()
        transitions = transitions_of(self.model.get_ref("decoder"))
        sentences = list(map(sentences_in, docs))
        parts = [numpy.empty((0, len(transitions.start)), numpy.float32)]
        with self.predicting(docs):
            for batch in minibatch(chain.from_iterable(sentences), _BATCH_SENTENCES):
                parts.append(self.model.ops.to_numpy(self.model.predict(batch).dataXd))
        return TagScores(sentences, numpy.concatenate(parts), transitions)

    def set_annotations(self, docs: Iterable[Doc], scores: list[list[Entity]]) -> None:
        for doc, entities in zip(docs, scores, strict=True):
            spans = [Span(doc, start, end, self.labels[label]) for start, end, label, _ in entities]
            place_entities(doc, spans, [entity.score for entity in entities], self)
            others = [s for s in doc.spans.get(self.spans_key, ()) if s.label_ not in self.labels]
            doc.spans[self.spans_key] = sorted([*others, *spans])

    def _loss(self, examples: Sequence[Example], drop: float) -> "Tensor | None":
        sentences, allowed = self._gold(examples)
        if not sentences:
            return None
        has_entity = [not tags[:, bio.OUTSIDE].all() for tags in allowed]
        open_gate_for(self.model, list(compress(sentences, has_entity)))
        set_dropout_rate(self.model, drop)
        emissions = emissions_for_update(self.model, sentences)
        decoder = shim_of(self.model.get_ref("decoder"))
        mask = decoder.tensor(numpy.concatenate(allowed))
        return decoder.module.loss(emissions, list(map(len, sentences)), mask) / len(sentences)

    def _gold(self, examples: Sequence[Example]) -> tuple[list[Sentence], list[numpy.ndarray]]:
        docs = [example.predicted for example in examples]
        if self.has_block("tag_embed"):
            docs = tagged(docs, self)
        sentences, allowed = [], []
        for example, doc in zip(examples, docs, strict=True):
            biluo = example.get_aligned_ner()
            for sentence in split_sentences(doc):
                sentences.append(sentence)
                allowed.append(allowed_by_gold(biluo, sentence, self.labels))
        return sentences, allowed
