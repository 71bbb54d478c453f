"""The feature blocks that read a word in context, through a frozen or a fine-tuned transformer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, cast

from thinc.api import Model
from thinc.types import Floats2d

from ..corpus.sentences import Sentence
from ..errors import InputError
from ..runtime.recent import encode_once, is_sharing
from .encoder_shim import EncoderShim, Reading, TunedEncoderShim
from .feature_cache import Encode, MemoryCache, through_file
from .int8_encoder import build_int8_encoder, load_graph
from .serving import SERVING_FORM, Export, Form
from .shim import forward_features, to_array

# Opens a Hugging Face encoder and its tokenizer, when training starts.
Opener = Callable[[], tuple[Any, Any]]
_Block = Model[list[Sentence], Floats2d]


def build_frozen_encoder(
    opener: Opener, reading: Reading, *, cache_mb: int, cache_file: str
) -> _Block:
    # Not in `attrs`, which are saved, and would undo a config override at loading.
    forward = partial(_forward_frozen, cache=MemoryCache(cache_mb), cache_file=cache_file)
    return _block("frozen_encoder", forward, EncoderShim(reading), opener)


def build_tuned_encoder(opener: Opener, reading: Reading) -> _Block:
    return _block("tuned_encoder", _forward_tuned, TunedEncoderShim(reading), opener)


def encoder_shim_of(block: Model) -> EncoderShim:
    return cast(EncoderShim, block.shims[0])


def _block(name: str, forward: Callable, shim: EncoderShim, opener: Opener) -> _Block:
    init = partial(_init, opener=opener)
    attrs = {SERVING_FORM: _in_int8}
    return Model(name, forward, init=init, dims={"nO": None}, attrs=attrs, shims=[shim])


def _init(model: Model, X: object, Y: object, *, opener: Opener) -> None:
    shim = encoder_shim_of(model)
    shim.load(*opener())
    last, depth = shim.reading.average_last, shim.config.num_hidden_layers
    if not 1 <= last <= depth:
        raise InputError(f"cannot average the last {last} of the {depth} layers of the encoder")
    model.set_dim("nO", shim.config.hidden_size)


def _in_int8(block: Model, config: dict[str, Any], export: Export) -> Form:
    shim = encoder_shim_of(block)
    graph = export(shim)
    served = load_graph(build_int8_encoder(), graph, shim.splitter, block.get_dim("nO"))
    return Form(served, {"@architectures": "menuner.Int8Encoder.v1"})


def _forward_frozen(
    model: Model, sentences: list[Sentence], is_train: bool, *, cache: MemoryCache, cache_file: str
) -> tuple[Floats2d, Callable]:
    shim = encoder_shim_of(model)
    cache.is_on = cache.is_on or is_train
    encode: Encode = shim.encode
    if cache.is_on and cache_file:
        place = {"path": Path(cache_file), "encoder": shim.fingerprint(), "device": shim.device}
        encode = partial(through_file, encode=encode, **place)
    if cache.is_on:
        vectors = to_array(model, cache.get(sentences, encode))
    elif is_sharing():
        shared = encode_once(sentences, lambda new: encode(new).cpu().numpy(), shim.fingerprint())
        vectors = model.ops.asarray2f(cast(Floats2d, shared))
    else:
        vectors = to_array(model, encode(sentences))
    return vectors, lambda d_vectors: []


def _forward_tuned(
    model: Model, sentences: list[Sentence], is_train: bool
) -> tuple[Floats2d, Callable]:
    shim = cast(TunedEncoderShim, model.shims[0])
    encode = shim.encode_for_update if is_train else shim.encode
    return forward_features(model, encode(sentences))
