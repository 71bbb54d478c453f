"""The feature block that reads a word in context, through a frozen transformer."""

from collections.abc import Callable
from functools import partial
from typing import cast

import torch
from thinc.api import Model
from thinc.types import Floats2d
from torch import Tensor

from ..errors import InputError
from .encoder_shim import EncoderShim
from .sentences import Sentence
from .shim import to_array

_Key = tuple[tuple[str, bool], ...]


class _TrainingCache:
    """The vectors of the training and dev sentences. It is never saved or copied."""

    def __init__(self, megabytes: int) -> None:
        self._megabytes = megabytes
        self._free_bytes = megabytes * 2**20
        self._vectors: dict[_Key, Tensor] = {}
        self.is_on = False

    def get(self, sentences: list[Sentence], encode: Callable[[list[Sentence]], Tensor]) -> Tensor:
        keys = [tuple((word.text, word.after_space) for word in words) for words in sentences]
        new = {key: s for key, s in zip(keys, sentences, strict=True) if key not in self._vectors}
        fresh: dict[_Key, Tensor] = {}
        if new:
            vectors = encode(list(new.values()))
            fresh = dict(zip(new, vectors.split([len(key) for key in new]), strict=True))
            if vectors.nbytes <= self._free_bytes:
                self._free_bytes -= vectors.nbytes
                self._vectors.update(fresh)
        return torch.cat([fresh[key] if key in fresh else self._vectors[key] for key in keys])

    def __reduce__(self) -> tuple:
        return _TrainingCache, (self._megabytes,)


def build_frozen_encoder(
    *,
    name: str,
    layers: int,
    average_last: int,
    precision: str,
    window: int,
    batch_pieces: int,
    cache_mb: int,
    lower_capitals: bool,
) -> Model[list[Sentence], Floats2d]:
    cache = _TrainingCache(cache_mb)
    return Model(
        "frozen_encoder",
        # Not in `attrs`, which are saved, and would undo a config override at loading.
        partial(_forward, cache=cache, average_last=average_last, batch_pieces=batch_pieces),
        init=partial(_init, name=name, layers=layers, average_last=average_last),
        dims={"nO": None},
        shims=[EncoderShim(precision, window, lower_capitals)],
    )


def _init(model: Model, X: object, Y: object, *, name: str, layers: int, average_last: int) -> None:
    shim = cast(EncoderShim, model.shims[0])
    shim.load(name, layers)
    depth = shim.config.num_hidden_layers
    if not 1 <= average_last <= depth:
        raise InputError(f"cannot average the last {average_last} of the {depth} layers of {name}")
    model.set_dim("nO", shim.config.hidden_size)


def _forward(
    model: Model,
    sentences: list[Sentence],
    is_train: bool,
    *,
    cache: _TrainingCache,
    average_last: int,
    batch_pieces: int,
) -> tuple[Floats2d, Callable]:
    shim = cast(EncoderShim, model.shims[0])
    encode = partial(shim.encode, last=average_last, batch_pieces=batch_pieces)
    cache.is_on = cache.is_on or is_train
    vectors = cache.get(sentences, encode) if cache.is_on else encode(sentences)
    return to_array(model, vectors), lambda d_vectors: []
