"""Blocks that turn word vectors into entities.

A decoder block outputs a score for each word and tag. Its module also has the `loss` and
`decode` methods of `CRFDecoder`, which the component calls on those scores.
"""

from thinc.api import Model
from thinc.types import Ragged

from ..layers.crf import CRFDecoder
from .shim import ModuleShim, forward_sequences, shim_of


def build_crf() -> Model[Ragged, Ragged]:
    return Model("crf", forward_sequences, init=_init, shims=[ModuleShim(CRFDecoder)])


def _init(model: Model, X: Ragged, Y: list[str]) -> None:
    shim_of(model).build(input_width=X.data.shape[1], labels=len(Y))
