"""The `menu_ner` component."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy
import torch
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc, Span
from spacy.training import Example, validate_examples, validate_get_examples
from spacy.util import minibatch
from spacy.vocab import Vocab
from thinc.api import Model, Optimizer, set_dropout_rate, xp2torch
from thinc.types import Ragged
from torch import Tensor

from ..checksums import verify_checksums, write_checksums
from ..corpus.sentences import Sentence, split_sentences
from ..errors import InputError
from ..int8.threads import threads_lent
from ..layers.decoder import Entity
from ..models.shim import ModuleShim, shim_of, to_array
from .allowed import allowed_by_entities, allowed_by_gold, allowed_freely

# The version of the saved component. Raise it with any change that older code would misread.
FORMAT = 1
# Bounds memory, however long the documents are.
_BATCH_SENTENCES = 1024


class ScoredBatch(NamedTuple):
    scores: Ragged
    allowed: list[numpy.ndarray]
    # Each word's Doc and token.
    places: list[tuple[int, int]]


class MenuNER(TrainablePipe):
    """Adds entities to `doc.ents`, each with its probability in `span._.menu_score`."""

    def __init__(
        self, vocab: Vocab, model: Model, name: str, *, threshold: float, scorer: Callable | None
    ) -> None:
        if not 0 <= threshold <= 1:
            raise InputError(f"the threshold must be from 0 to 1, not {threshold}")
        self.threshold = threshold
        self.vocab = vocab
        self.model = model
        self.name = name
        self.scorer = scorer
        self.cfg: dict[str, Any] = {"format": FORMAT, "labels": [], "temperature": 1.0}
        self._process_id = os.getpid()
        _register_extension()

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.cfg["labels"])

    @property
    def label_data(self) -> list[str]:
        return list(self.labels)

    def add_label(self, label: str) -> int:
        if label in self.labels:
            return 0
        if self._decoder.module is not None:
            raise InputError(f"cannot add {label!r} to {self.name} once it is initialised")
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

    def predict(self, docs: Iterable[Doc]) -> list[list[Entity]]:
        """Each Doc's new entities, by token index."""
        docs = list(docs)
        entities: list[list[Entity]] = [[] for _ in docs]
        self._limit_threads_in_worker()
        is_int8 = any(node.name == "int8_encoder" for node in self.model.walk())
        with threads_lent() if is_int8 else nullcontext():
            for batch in self.score_batches(docs):
                for n, entity in self.decode(batch, self.cfg["temperature"]):
                    if entity.score >= self.threshold:
                        entities[n].append(entity)
        return entities

    def score_batches(self, docs: Sequence[Doc]) -> Iterator[ScoredBatch]:
        self._check_initialised()
        numbered = ((n, words) for n, doc in enumerate(docs) for words in split_sentences(doc))
        is_marked = [doc.has_annotation("ENT_IOB") for doc in docs]
        labels = self.labels
        for batch in minibatch(numbered, _BATCH_SENTENCES):
            yield ScoredBatch(
                self.model.predict([sentence for _, sentence in batch]),
                [
                    allowed_by_entities(docs[n], words, labels)
                    if is_marked[n]
                    else allowed_freely(words, labels)
                    for n, words in batch
                ],
                [(n, word.i) for n, sentence in batch for word in sentence],
            )

    def decode(self, batch: ScoredBatch, temperature: float) -> Iterator[tuple[int, Entity]]:
        """Each entity, by token index, with the number of its Doc."""
        inputs = self._decoder_inputs(batch.scores, batch.allowed)
        for entity in self._decoder.module.decode(*inputs, temperature):
            (n, first), (_, last) = batch.places[entity.start], batch.places[entity.end - 1]
            yield n, entity._replace(start=first, end=last + 1)

    def marginals(self, batch: ScoredBatch) -> numpy.ndarray:
        """(words, tags): the probability of each tag."""
        inputs = self._decoder_inputs(batch.scores, batch.allowed)
        return self._decoder.module.marginals(*inputs, self.cfg["temperature"]).cpu().numpy()

    def set_annotations(self, docs: Iterable[Doc], scores: list[list[Entity]]) -> None:
        for doc, entities in zip(docs, scores, strict=True):
            spans = [Span(doc, start, end, self.labels[label]) for start, end, label, _ in entities]
            if doc.has_annotation("ENT_IOB"):
                doc.set_ents(spans, default="unmodified")
                unset = [doc[token.i : token.i + 1] for token in doc if not token.ent_iob]
                doc.set_ents([], outside=unset, default="unmodified")
            else:
                doc.set_ents(spans, default="outside")
            for span, entity in zip(spans, entities, strict=True):
                span._.menu_score = entity.score

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        self._check_initialised()
        validate_examples(examples, "MenuNER.update")
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        sentences, allowed = self._gold(examples)
        if sentences:
            set_dropout_rate(self.model, drop)
            scores, backprop = self.model.begin_update(sentences)
            loss, d_scores = self._loss(scores, allowed)
            backprop(d_scores)
            losses[self.name] += loss
            if sgd:
                self.finish_update(sgd)
        return losses

    def _gold(self, examples: Iterable[Example]) -> tuple[list[Sentence], list[numpy.ndarray]]:
        sentences, allowed = [], []
        for example in examples:
            biluo = example.get_aligned_ner()
            for sentence in split_sentences(example.predicted):
                sentences.append(sentence)
                allowed.append(allowed_by_gold(biluo, sentence, self.labels))
        return sentences, allowed

    def _loss(self, scores: Ragged, allowed: list[numpy.ndarray]) -> tuple[float, Ragged]:
        """The mean loss of a sentence. The decoder's own weights get their gradients here."""
        emissions, lengths, mask = self._decoder_inputs(scores, allowed)
        loss = self._decoder.module.loss(emissions.requires_grad_(), lengths, mask) / len(lengths)
        loss.backward()
        gradient = to_array(self.model, cast(Tensor, emissions.grad))
        return loss.item(), Ragged(gradient, scores.lengths)

    @property
    def _decoder(self) -> ModuleShim:
        return shim_of(self.model.get_ref("decoder"))

    def _decoder_inputs(
        self, scores: Ragged, allowed: Sequence[numpy.ndarray]
    ) -> tuple[Tensor, list[int], Tensor]:
        device = self._decoder.device
        mask = torch.from_numpy(numpy.concatenate(allowed)).to(device)
        return xp2torch(scores.dataXd, device=device), scores.lengths.tolist(), mask

    def _check_initialised(self) -> None:
        if self._decoder.module is None:
            raise InputError(
                f"{self.name} has no weights. Train it, or take a trained one: "
                'nlp.add_pipe("menu_ner", source=spacy.load("en_menuner"))'
            )

    def _limit_threads_in_worker(self) -> None:
        # torch's thread pool hangs after a fork, and workers would fight over the cores.
        if self._process_id != os.getpid():
            self._process_id = os.getpid()
            torch.set_num_threads(1)
            _register_extension()

    def to_disk(self, path: Any, *, exclude: Iterable[str] = ()) -> None:
        super().to_disk(path, exclude=exclude)
        write_checksums(Path(path))

    def from_disk(self, path: Any, *, exclude: Iterable[str] = ()) -> "MenuNER":
        verify_checksums(Path(path))
        super().from_disk(path, exclude=[*exclude, "model"])
        self._check_format()
        return super().from_disk(path, exclude=[*exclude, "cfg", "vocab"])

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> "MenuNER":
        super().from_bytes(bytes_data, exclude=[*exclude, "model"])
        self._check_format()
        return super().from_bytes(bytes_data, exclude=[*exclude, "cfg", "vocab"])

    def _check_format(self) -> None:
        if self.cfg["format"] > FORMAT:
            raise InputError(
                f"{self.name} was saved in format {self.cfg['format']}, and this version reads "
                f"formats up to {FORMAT}; upgrade spacy-menuner"
            )


def _register_extension() -> None:
    if not Span.has_extension("menu_score"):
        Span.set_extension("menu_score", default=None)
