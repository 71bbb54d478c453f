"""The feature block that `menuner optimize` puts in the place of a frozen encoder."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

import numpy
import srsly
import torch
from thinc.api import Model, Shim
from thinc.types import Floats2d

from ..corpus.sentences import Sentence
from ..errors import InputError
from ..int8.session import Session
from ..int8.threads import thread_limit
from .pieces import NO_WORD, PieceSplitter, SplitterSettings


class Int8Shim(Shim):
    def __init__(self) -> None:
        super().__init__(None)
        self._saved: dict[str, Any] = {}

    def load(self, *, graph: bytes, splitter: dict[str, Any]) -> None:
        self._saved = {"graph": graph, "splitter": splitter}
        self.session = Session(graph)
        self.splitter = PieceSplitter(SplitterSettings(**splitter))

    def finish_update(self, optimizer: object) -> None:
        """Frozen: there is nothing to update."""

    def to_bytes(self) -> bytes:
        return srsly.msgpack_dumps(self._saved)

    def from_bytes(self, data: bytes) -> "Int8Shim":
        if saved := cast(dict[str, Any], srsly.msgpack_loads(data)):
            self.load(**saved)
        return self

    def __reduce__(self) -> tuple:
        return _unpickle, (self.to_bytes(),)


def _unpickle(data: bytes) -> Int8Shim:
    return Int8Shim().from_bytes(data)


def build_int8_encoder(*, batch_pieces: int) -> Model[list[Sentence], Floats2d]:
    forward = partial(_forward, batch_pieces=batch_pieces)
    return Model("int8_encoder", forward, init=_init, dims={"nO": None}, shims=[Int8Shim()])


def _init(model: Model, X: object, Y: object) -> None:
    if not model.has_dim("nO"):
        raise InputError("train with menuner.FrozenEncoder.v1, then run `menuner optimize`")


def _forward(
    model: Model, sentences: list[Sentence], is_train: bool, *, batch_pieces: int
) -> tuple[Floats2d, Callable]:
    shim = cast(Int8Shim, model.shims[0])
    windows = list(shim.splitter.windows(sentences))
    words = sum(map(len, sentences))
    # The last row takes the pieces that belong to no word.
    sums = torch.zeros(words + 1, model.get_dim("nO"))
    counts = numpy.zeros(words + 1, dtype=numpy.float32)
    ids = [window.ids for window in windows]
    threads = thread_limit()
    for batch, vectors in shim.session.encode(ids, batch_pieces=batch_pieces, threads=threads):
        owners = numpy.array([windows[i].owners for i in batch]).ravel()
        owners[owners == NO_WORD] = words
        sums.index_add_(0, torch.from_numpy(owners), torch.from_numpy(vectors).flatten(0, 1))
        numpy.add.at(counts, owners, 1)
    return model.ops.asarray2f(sums.numpy()[:-1] / counts[:-1, None]), lambda d_vectors: []
