"""Blocks that turn word vectors into entities.

A decoder block outputs a score for each word and tag. Its module is a `Decoder`, which has the
loss on those scores.
"""

from thinc.api import Model
from thinc.types import Ragged

from ..runtime.marginals import Transitions
from .shim import ModuleShim, forward_sequences, shim_of


def build_crf() -> Model[Ragged, Ragged]:
    return Model("crf", forward_sequences, init=_init, shims=[ModuleShim("crf:CRFDecoder")])


def build_softmax() -> Model[Ragged, Ragged]:
    return Model(
        "softmax", forward_sequences, init=_init, shims=[ModuleShim("softmax:SoftmaxDecoder")]
    )


def transitions_of(block: Model) -> Transitions:
    return Transitions.of(shim_of(block).weights())


def add_label(block: Model) -> None:
    """Give a trained decoder one more, which it does not use until it is taught to."""
    shim = shim_of(block)
    smaller = shim.module
    shim.rebuild(labels=shim.cfg["labels"] + 1)
    shim.module.take_over(smaller)


def _init(model: Model, X: Ragged, Y: list[str]) -> None:
    shim_of(model).build(input_width=X.data.shape[1], labels=len(Y))
