"""The feature block that `menuner optimize` puts in the place of a float encoder."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

import srsly
from thinc.api import Model, Shim
from thinc.types import Floats2d

from ..corpus.sentences import Sentence
from ..errors import InputError
from ..runtime.encoder import Int8Encoder
from ..runtime.pieces import PieceSplitter
from ..runtime.recent import encode_once, is_sharing


class Int8Shim(Shim):
    def __init__(self) -> None:
        super().__init__(None)

    @property
    def encoder(self) -> Int8Encoder:
        return self._model

    def load(self, *, graph: bytes, splitter: dict[str, Any]) -> None:
        self._model = Int8Encoder.shared(graph, splitter)

    def finish_update(self, optimizer: object) -> None:
        """Frozen: there is nothing to update."""

    @property
    def is_shareable(self) -> bool:
        return self._model is not None

    def fingerprint(self) -> str:
        return self.encoder.fingerprint

    def lend(self, key: str) -> None:
        """Every int8 encoder in memory is on offer already."""

    def borrow(self, key: str) -> bool:
        self._model = Int8Encoder.in_memory(key)
        return self._model is not None

    def to_bytes(self) -> bytes:
        if self._model is None:
            return srsly.msgpack_dumps({})
        splitter = self.encoder.splitter.settings._asdict()
        return srsly.msgpack_dumps({"graph": self.encoder.graph, "splitter": splitter})

    def from_bytes(self, data: bytes) -> "Int8Shim":
        if saved := cast(dict[str, Any], srsly.msgpack_loads(data)):
            self.load(**saved)
        return self

    def __reduce__(self) -> tuple:
        return _unpickle, (self.to_bytes(),)


def _unpickle(data: bytes) -> Int8Shim:
    return Int8Shim().from_bytes(data)


def build_int8_encoder(*, batch_pieces: int = 1024) -> Model[list[Sentence], Floats2d]:
    forward = partial(_forward, batch_pieces=batch_pieces)
    return Model("int8_encoder", forward, init=_init, dims={"nO": None}, shims=[Int8Shim()])


def is_int8(block: Model) -> bool:
    return block.name == "int8_encoder"


def light_encoder(model: Model) -> Int8Encoder | None:
    """The one that reads all that this tagger does, if it is worth starting early."""
    encoders = [cast(Int8Shim, block.shims[0]).encoder for block in model.layers if is_int8(block)]
    return next((encoder for encoder in encoders if encoder and encoder.is_light), None)


def load_graph(block: Model, graph: bytes, splitter: PieceSplitter, width: int) -> Model:
    cast(Int8Shim, block.shims[0]).load(graph=graph, splitter=splitter.settings._asdict())
    block.set_dim("nO", width)
    return block


def _init(model: Model, X: object, Y: object) -> None:
    if not model.has_dim("nO"):
        raise InputError("train with menuner.FrozenEncoder.v1, then run `menuner optimize`")


def _forward(
    model: Model, sentences: list[Sentence], is_train: bool, *, batch_pieces: int
) -> tuple[Floats2d, Callable]:
    shim = cast(Int8Shim, model.shims[0])
    encode = partial(shim.encoder.encode, batch_pieces=batch_pieces)
    if is_sharing():
        vectors = encode_once(sentences, encode, shim.encoder.fingerprint)
    else:
        vectors = encode(sentences)
    return model.ops.asarray2f(cast(Floats2d, vectors)), lambda d_vectors: []
