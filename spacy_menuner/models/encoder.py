"""The feature blocks that read a word in context, through a frozen or a fine-tuned transformer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import cast

from thinc.api import Model
from thinc.types import Floats2d

from ..corpus.sentences import Sentence
from ..errors import InputError
from .encoder_shim import EncoderShim, TunedEncoderShim
from .feature_cache import Encode, MemoryCache, through_file
from .shim import forward_features, to_array


def build_frozen_encoder(
    *,
    name: str,
    layers: int,
    average_last: int,
    precision: str,
    window: int,
    batch_pieces: int,
    cache_mb: int,
    cache_file: str,
    lower_capitals: bool,
) -> Model[list[Sentence], Floats2d]:
    # Not in `attrs`, which are saved, and would undo a config override at loading.
    forward = partial(
        _forward_frozen,
        cache=MemoryCache(cache_mb),
        cache_file=cache_file,
        last=average_last,
        batch_pieces=batch_pieces,
    )
    return Model(
        "frozen_encoder",
        forward,
        init=partial(_init, name=name, layers=layers, average_last=average_last),
        dims={"nO": None},
        shims=[EncoderShim(precision, window, lower_capitals)],
    )


def build_tuned_encoder(
    *, name: str, layers: int, average_last: int, window: int, batch_pieces: int
) -> Model[list[Sentence], Floats2d]:
    return Model(
        "tuned_encoder",
        partial(_forward_tuned, last=average_last, batch_pieces=batch_pieces),
        init=partial(_init, name=name, layers=layers, average_last=average_last),
        dims={"nO": None},
        shims=[TunedEncoderShim("float32", window, lower_capitals=False)],
    )


def _init(model: Model, X: object, Y: object, *, name: str, layers: int, average_last: int) -> None:
    shim = cast(EncoderShim, model.shims[0])
    shim.load(name, layers)
    depth = shim.config.num_hidden_layers
    if not 1 <= average_last <= depth:
        raise InputError(f"cannot average the last {average_last} of the {depth} layers of {name}")
    model.set_dim("nO", shim.config.hidden_size)


def _forward_frozen(
    model: Model,
    sentences: list[Sentence],
    is_train: bool,
    *,
    cache: MemoryCache,
    cache_file: str,
    last: int,
    batch_pieces: int,
) -> tuple[Floats2d, Callable]:
    shim = cast(EncoderShim, model.shims[0])
    encode: Encode = partial(shim.encode, last=last, batch_pieces=batch_pieces)
    cache.is_on = cache.is_on or is_train
    if cache.is_on and cache_file:
        encoder = f"{shim.fingerprint()} {last}"
        path = Path(cache_file)
        encode = partial(
            through_file, encode=encode, path=path, encoder=encoder, device=shim.device
        )
    vectors = cache.get(sentences, encode) if cache.is_on else encode(sentences)
    return to_array(model, vectors), lambda d_vectors: []


def _forward_tuned(
    model: Model, sentences: list[Sentence], is_train: bool, *, last: int, batch_pieces: int
) -> tuple[Floats2d, Callable]:
    shim = cast(TunedEncoderShim, model.shims[0])
    encode = shim.encode_for_update if is_train else shim.encode
    return forward_features(model, encode(sentences, last=last, batch_pieces=batch_pieces))
