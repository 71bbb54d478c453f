"""Blocks that let a word's vector take in its neighbours."""

from functools import partial

from thinc.api import Model
from thinc.types import Ragged

from ..layers.bilstm import BiLSTM
from .shim import ModuleShim, forward_sequences, shim_of


def build_bilstm(*, width: int, depth: int, dropout: float) -> Model[Ragged, Ragged]:
    init = partial(_init, width=width, depth=depth, dropout=dropout)
    return Model("bilstm", forward_sequences, init=init, shims=[ModuleShim(BiLSTM)])


def _init(model: Model, X: Ragged, Y: object, **arguments: object) -> None:
    shim_of(model).build(input_width=X.data.shape[1], **arguments)
