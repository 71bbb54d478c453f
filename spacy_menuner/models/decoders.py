"""Blocks that turn word vectors into entities.

A decoder block outputs a score for each word and tag. Its module is a `Decoder`, which has the
loss on those scores, and the transitions between tags.
"""

from thinc.api import Model
from thinc.types import Ragged

from ..layers.crf import CRFDecoder
from ..layers.softmax import SoftmaxDecoder
from .shim import ModuleShim, forward_sequences, shim_of


def build_crf() -> Model[Ragged, Ragged]:
    return Model("crf", forward_sequences, init=_init, shims=[ModuleShim(CRFDecoder)])


def build_softmax() -> Model[Ragged, Ragged]:
    return Model("softmax", forward_sequences, init=_init, shims=[ModuleShim(SoftmaxDecoder)])


def _init(model: Model, X: Ragged, Y: list[str]) -> None:
    shim_of(model).build(input_width=X.data.shape[1], labels=len(Y))
