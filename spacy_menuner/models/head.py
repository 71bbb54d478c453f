"""The blocks after an int8 encoder, as one ONNX graph.

The graph holds no weights. It takes those that the blocks save, so they are saved once, and a head
that is trained further is served again with nothing to convert.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, cast

import srsly
from numpy import ndarray
from thinc.api import Model, Shim
from thinc.types import Floats2d, Ragged

from ..extras import require
from ..runtime.head import Column, run_head
from ..runtime.session import Session
from .shim import ModuleShim, has_module, shim_of


class HeadShim(Shim):
    def __init__(self, blocks: Mapping[str, Model]) -> None:
        """In their order, by their places in the config."""
        super().__init__(None)
        self._blocks = blocks
        self._modules = {place: shim_of(b) for place, b in blocks.items() if has_module(b)}
        self._saved: dict[str, Any] = {}
        # A session, and the blocks' bytes when it was opened.
        self._opened: tuple[Session, list[bytes]] | None = None

    def session(self) -> Session:
        """With the weights as they are now."""
        state = [shim.to_bytes() for shim in self._modules.values()]
        if (opened := self._opened) is None or opened[1] != state:
            saved, weights = self._graph(), self._weights()
            session = Session(saved["graph"], {name: weights[name] for name in saved["weights"]})
            opened = self._opened = session, state
        return opened[0]

    def _graph(self) -> dict[str, Any]:
        """Format 1 has none, and a new label changes its sizes."""
        blocks = [
            (place, block.name, shim_of(block).cfg if has_module(block) else {})
            for place, block in self._blocks.items()
        ]
        if self._saved.get("blocks") != (described := json.dumps(blocks, sort_keys=True)):
            require("onnx", "an int8 pipeline of 0.1, until `nlp.to_disk` has saved it again,")
            from ..graphs.heads import write_head

            graph, names = write_head(blocks, {k: v.shape for k, v in self._weights().items()})
            self._saved = {"blocks": described, "graph": graph, "weights": names}
        return self._saved

    def _weights(self) -> dict[str, ndarray]:
        return {
            f"{place}.{name}": values
            for place, shim in self._modules.items()
            for name, values in shim.weights().items()
        }

    @property
    def has_weights(self) -> bool:
        return all(shim.has_weights for shim in self._modules.values())

    def finish_update(self, optimizer: object) -> None:
        """The blocks update themselves."""

    def to_bytes(self) -> bytes:
        return srsly.msgpack_dumps(self._graph() if self.has_weights else {})

    def from_bytes(self, data: bytes) -> "HeadShim":
        self._saved = cast(dict[str, Any], srsly.msgpack_loads(data))
        return self

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_opened": None}


def predict_head(model: Model, columns: Sequence[Column], lengths: list[int]) -> Ragged:
    scores = run_head(cast(HeadShim, model.shims[0]).session(), columns, lengths)
    return Ragged(model.ops.asarray2f(cast(Floats2d, scores)), model.ops.asarray1i(lengths))


def is_served(model: Model) -> bool:
    """Whether it predicts without torch."""
    return any(isinstance(shim, HeadShim) for node in model.walk() for shim in node.shims)


def make_ready(model: Model) -> None:
    """After loading, so that a missing library is named at once, and torch's device is today's."""
    has_head = is_served(model)
    for shim in (shim for node in model.walk() for shim in node.shims):
        if isinstance(shim, HeadShim) and shim.has_weights:
            shim.session()
        elif isinstance(shim, ModuleShim) and not has_head:
            shim.wake()
