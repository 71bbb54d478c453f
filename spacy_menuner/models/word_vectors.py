"""The feature block that looks a word up in pretrained vectors, and may fine-tune them."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

import numpy
from spacy.strings import get_string_id
from thinc.api import Model, Optimizer
from thinc.types import Floats2d

from ..corpus.sentences import Sentence
from ..errors import InputError
from .serving import FEED
from .shim import ModuleShim, forward_features, shim_of
from .symbols import init_symbols, symbol_rows
from .vector_table import VectorTable

_UNKNOWN_RANGE = 0.05


class _ChangesShim(ModuleShim):
    """What training adds to each word's vector. Only the rows of a batch are updated."""

    def __init__(self) -> None:
        super().__init__("embeddings:zero_embedding")
        self._adam: Any = None

    def build(self, **arguments: object) -> None:
        super().build(**arguments)
        from torch.optim import SparseAdam

        self._adam = SparseAdam(self.module.parameters())

    def finish_update(self, optimizer: Optimizer) -> None:
        if self._adam:
            self._adam.param_groups[0]["lr"] = optimizer.learn_rate
            self._adam.step()
            self._adam.zero_grad()


def build_word_vectors(
    *, source: str, max_vectors: int, tuned_words: int, word_dropout: float, tuned_dropout: float
) -> Model[list[Sentence], Floats2d]:
    for name, chance in (("word_dropout", word_dropout), ("tuned_dropout", tuned_dropout)):
        if not 0 <= chance <= 1:
            raise InputError(f"{name} must be from 0 to 1, not {chance}")
    return Model(
        "word_vectors",
        partial(_forward, word_dropout=word_dropout, tuned_dropout=tuned_dropout),
        init=partial(_init, source=source, max_vectors=max_vectors),
        dims={"nO": None},
        attrs={"symbols": [], "rows": tuned_words + 1, FEED: _feed},
        shims=[_ChangesShim(), VectorTable()],
    )


def _init(model: Model, X: object, Y: object, *, source: str, max_vectors: int) -> None:
    table = cast(VectorTable, model.shims[1])
    table.load(source, max_vectors)
    model.set_dim("nO", table.width)
    init_symbols(model, X, Y, rows=model.attrs["rows"], width=table.width)


def _feed(model: Model, sentences: list[Sentence], *, learn: bool = False) -> list[numpy.ndarray]:
    words = [text for sentence in sentences for text in sentence.texts]
    vectors = cast(VectorTable, model.shims[1]).look_up(words)
    return [vectors, numpy.array(_rows(model, words, learn=learn), numpy.int64)]


def _forward(
    model: Model,
    sentences: list[Sentence],
    is_train: bool,
    *,
    word_dropout: float,
    tuned_dropout: float,
) -> tuple[Floats2d, Callable]:
    import torch

    changes, known = shim_of(model), len(model.attrs["symbols"])
    vectors, ids = map(changes.tensor, _feed(model, sentences, learn=is_train))
    if is_train:
        weight = changes.module.weight.data
        fresh = ids[(ids > known) & ~vectors.any(dim=1)].unique()
        weight[fresh] = weight[fresh].uniform_(-_UNKNOWN_RANGE, _UNKNOWN_RANGE)
        # New text has words that were never tuned, and words with no vector at all.
        is_tuned, is_read = (
            torch.rand(len(ids), device=ids.device) >= chance
            for chance in (tuned_dropout, word_dropout)
        )
        ids, vectors = ids * is_tuned * is_read, vectors * is_read[:, None]
    return forward_features(model, vectors + changes.run(ids, is_train=is_train))


def _rows(model: Model, words: list[str], *, learn: bool) -> list[int]:
    """Words are known by their hashes, so that a saved pipeline does not carry its corpus."""
    known = model.attrs["symbols"]
    if known and isinstance(known[0], str):  # as the first release saved them
        model.attrs["symbols"] = list(map(get_string_id, known))
    keys = list(map(get_string_id, words))
    rows = symbol_rows(model, keys, learn=learn)
    return [rows.get(key, 0) for key in keys]
