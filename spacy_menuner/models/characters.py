"""The feature block that reads a word's spelling."""

from collections.abc import Callable
from functools import partial

import torch
from thinc.api import Model
from thinc.types import Floats2d

from ..corpus.sentences import Sentence
from ..layers.char_cnn import CharCNN
from ..runtime.batching import batch_by_length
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
        attrs={"symbols": [], "rows": rows, "max_length": max_length},
        shims=[ModuleShim(CharCNN)],
    )


def _forward(model: Model, sentences: list[Sentence], is_train: bool) -> tuple[Floats2d, Callable]:
    shim = shim_of(model)
    limit = model.attrs["max_length"]
    words = [word.text[:limit] for sentence in sentences for word in sentence]
    distinct = list(dict.fromkeys(words))
    rows = symbol_rows(model, "".join(distinct), learn=is_train)
    places: dict[str, int] = {}
    vectors = []
    for batch in batch_by_length([len(word) for word in distinct], _BATCH_CHARACTERS):
        group = [distinct[i] for i in batch]
        longest = len(group[0])
        ids = [[rows.get(c, 0) for c in word] + [0] * (longest - len(word)) for word in group]
        lengths = torch.tensor([len(word) for word in group], device=shim.device)
        vectors.append(shim.run(torch.tensor(ids, device=shim.device), lengths, is_train=is_train))
        places.update({word: place for place, word in enumerate(group, start=len(places))})
    order = torch.tensor([places[word] for word in words], device=shim.device)
    return forward_features(model, torch.cat(vectors).index_select(0, order))
