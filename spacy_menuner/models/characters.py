"""The feature block that reads a word's spelling."""

from collections.abc import Callable
from functools import partial

import numpy
from thinc.api import Model
from thinc.types import Floats2d

from ..corpus.sentences import Sentence
from ..runtime.batching import batch_by_length
from .serving import FEED
from .shim import ModuleShim, forward_features, shim_of
from .symbols import init_symbols, symbol_rows

_BATCH_CHARACTERS = 16384


def build_char_cnn(
    *, rows: int, width: int, filters: int, kernels: list[int], max_length: int
) -> Model[list[Sentence], Floats2d]:
    return Model(
        "char_cnn",
        _forward,
        init=partial(init_symbols, rows=rows, width=width, filters=filters, kernels=list(kernels)),
        dims={"nO": filters * len(kernels)},
        attrs={"symbols": [], "rows": rows, "max_length": max_length, FEED: _feed},
        shims=[ModuleShim("char_cnn:CharCNN")],
    )


def _feed(model: Model, sentences: list[Sentence]) -> list[numpy.ndarray]:
    """Each character's row, padded with -1."""
    words = [text for sentence in sentences for text in sentence.texts]
    longest = min(max(map(len, words)), model.attrs["max_length"])
    codes = numpy.array(words, f"U{longest}").view(numpy.uint32).reshape(-1, longest)
    known = {ord(c): row for c, row in symbol_rows(model, "", learn=False).items()} | {0: -1}
    # The last is for every later character.
    rows = numpy.zeros(max(known) + 2, numpy.int32)
    rows[list(known)] = list(known.values())
    return [rows.take(codes, mode="clip")]


def _forward(model: Model, sentences: list[Sentence], is_train: bool) -> tuple[Floats2d, Callable]:
    import torch

    shim = shim_of(model)
    limit = model.attrs["max_length"]
    words = [text[:limit] for sentence in sentences for text in sentence.texts]
    distinct = list(dict.fromkeys(words))
    rows = symbol_rows(model, "".join(distinct), learn=is_train)
    places: dict[str, int] = {}
    vectors = []
    for batch in batch_by_length([len(word) for word in distinct], _BATCH_CHARACTERS):
        group = [distinct[i] for i in batch]
        longest = len(group[0])
        ids = [[rows.get(c, 0) for c in word] + [0] * (longest - len(word)) for word in group]
        lengths = shim.tensor([len(word) for word in group])
        vectors.append(shim.run(shim.tensor(ids), lengths, is_train=is_train))
        places.update({word: place for place, word in enumerate(group, start=len(places))})
    order = shim.tensor([places[word] for word in words])
    return forward_features(model, torch.cat(vectors).index_select(0, order))
