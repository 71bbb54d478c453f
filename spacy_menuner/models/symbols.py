"""Embedding rows for characters and tags."""

from collections.abc import Iterable
from typing import TypeVar

from thinc.api import Model

from .shim import shim_of

_Symbol = TypeVar("_Symbol", str, int)


def init_symbols(model: Model, X: object, Y: object, **arguments: object) -> None:
    model.attrs["symbols"] = []
    shim_of(model).build(**arguments)


def symbol_rows(model: Model, symbols: Iterable[_Symbol], *, learn: bool) -> dict[_Symbol, int]:
    """The row of each known symbol. Row 0, all zeros, is left for unknown ones.

    Rows are handed out in training, on first sight, because a pipeline's tagger has not yet
    run when its components are initialised.
    """
    known: list[_Symbol] = model.attrs["symbols"]
    if learn:
        free = model.attrs["rows"] - 1 - len(known)
        known = model.attrs["symbols"] = known + sorted(set(symbols).difference(known))[:free]
    return {symbol: row for row, symbol in enumerate(known, start=1)}
