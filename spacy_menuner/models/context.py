"""Blocks that let a word's vector take in its neighbours."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial

from thinc.api import Model
from thinc.types import Ragged

from ..errors import InputError
from .shim import ModuleShim, forward_sequences, shim_of

_UPDATES = ("replace", "residual", "gate")
_Block = Model[Ragged, Ragged]


def build_bilstm(*, width: int, depth: int, dropout: float) -> _Block:
    return _block("bilstm", "bilstm:BiLSTM", width=width, depth=depth, dropout=dropout)


def build_self_attention(*, heads: int, dropout: float, window: int) -> _Block:
    _check_positive(heads=heads, window=window)
    settings = {"heads": heads, "dropout": dropout, "window": window}
    return _block("self_attention", "attention:SelfAttention", forward_sequences, **settings)


def build_mdsa(*, width: int, heads: int, update: str, window: int) -> _Block:
    _check_positive(width=width, heads=heads, window=window)
    if update not in _UPDATES:
        raise InputError(f"update must be one of {', '.join(_UPDATES)}, not {update!r}")
    settings = {"width": width, "heads": heads, "update": update, "window": window}
    return _block("mdsa", "mdsa:MDSA", _forward_mixed, **settings)


def build_cnn(
    *, width: int, depth: int, first_kernels: list[int], kernel: int, dropout: float
) -> _Block:
    _check_positive(width=width, depth=depth)
    if any(size < 1 or size % 2 == 0 for size in (*first_kernels, kernel)):
        raise InputError(f"kernels must have odd widths, not {[*first_kernels, kernel]}")
    if not first_kernels or width % len(first_kernels):
        raise InputError(f"cannot share a width of {width} among the kernels {first_kernels}")
    kernels = {"first_kernels": list(first_kernels), "kernel": kernel}
    return _block(
        "cnn", "cnn:CNN", _forward_mixed, width=width, depth=depth, dropout=dropout, **kernels
    )


def build_dropout(rate: float) -> _Block:
    """By torch's generator, which a resumable run seeds. Thinc's own dropout uses NumPy's."""
    return _block("torch_dropout", "dropout:SequenceDropout", rate=rate)


def _check_positive(**settings: int) -> None:
    for name, value in settings.items():
        if value < 1:
            raise InputError(f"{name} must be at least 1, not {value}")


def _block(
    name: str,
    module: str,
    forward: Callable = forward_sequences,
    **arguments: object,
) -> _Block:
    init = partial(_init, arguments=arguments)
    return Model(name, forward, init=init, shims=[ModuleShim(module)])


def _forward_mixed(model: Model, words: Ragged, is_train: bool) -> tuple[Ragged, Callable]:
    """Predictions stay in float32, so that they do not depend on the machine or the batch."""
    from ..layers.hardware import mixed_precision

    with mixed_precision(shim_of(model).device) if is_train else nullcontext():
        return forward_sequences(model, words, is_train)


def _init(model: Model, X: Ragged, Y: object, *, arguments: dict[str, object]) -> None:
    shim_of(model).build(input_width=X.data.shape[1], **arguments)
