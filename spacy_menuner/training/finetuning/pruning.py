"""Narrowing BERT's feed-forward layers, which take over half of its time.

Layer by layer, the units that the others can best stand in for go, and the rest are fitted by
least squares to give what the whole layer gave (as in ZipLM: Kurtic et al., 2023).
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

import torch
from torch import Tensor, nn

from ...errors import InputError
from ...layers.hardware import mixed_precision
from ..export.bert import MODEL_TYPES

# Draws the fit towards the old weights, by this share of a unit's mean square.
_DAMPING = 0.01
_UNITS_AT_ONCE = 32
_BATCH_WINDOWS = 64


def check_prunable(config: Any, units: int) -> None:
    if config.model_type not in MODEL_TYPES:
        raise InputError(
            f"only {', '.join(MODEL_TYPES)} encoders can be pruned, not this {config.model_type}; "
            "set the variable units to 0"
        )
    if not 0 < units <= config.intermediate_size:
        raise InputError(
            f"the encoder's layers have {config.intermediate_size} units, so cannot keep {units}; "
            "set the variable units to fewer, or to 0"
        )


@torch.no_grad()
def prune(encoder: Any, windows: Iterable[Sequence[int]], units: int) -> None:
    """Leave each layer the `units` that serve these word pieces best."""
    check_prunable(encoder.config, units)
    encoder.eval()
    # Each layer is fitted on what the pruned ones below give it, and so makes up for their errors.
    whole = narrow = [
        encoder.embeddings(ids)
        for _, equal in groupby(sorted(windows, key=len), len)
        for ids in torch.tensor(list(equal), device=encoder.device).split(_BATCH_WINDOWS)
    ]
    fast = mixed_precision(encoder.device)
    for layer in encoder.encoder.layer:
        with fast:
            whole, narrow = ([layer.attention(x)[0] for x in xs] for xs in (whole, narrow))
            sums = [x + layer.output.dense(layer.intermediate(x)) for x in whole]
        weight, inverse = _fit(layer, narrow, sums)
        _keep(layer, *_best_units(weight, inverse, layer.output.LayerNorm.weight, units))
        with fast:
            whole = list(map(layer.output.LayerNorm, sums))
            narrow = list(map(layer.feed_forward_chunk, narrow))
    encoder.config.intermediate_size = units


def _fit(layer: Any, inputs: list[Tensor], sums: list[Tensor]) -> tuple[Tensor, Tensor]:
    """The weights that best give `sums`, with a row for each unit and a last for the bias.

    Also the inverse of those rows' Gram matrix.
    """
    dense = layer.output.dense
    old = torch.cat([dense.weight.T, dense.bias[None]])
    gram, cross = old.new_zeros(len(old), len(old)), torch.zeros_like(old)
    for x, total in zip(inputs, sums, strict=True):
        with mixed_precision(x.device):
            units = layer.intermediate(x)
        # As the normalisation will scale them. A few special pieces would outweigh all the rest.
        scale = 1 / total.std(dim=-1, keepdim=True)
        rows = (nn.functional.pad(units, (0, 1), value=1) * scale).flatten(0, 1)
        gram.addmm_(rows.T, rows)
        cross.addmm_(rows.T, ((total - x) * scale).flatten(0, 1))
    damping = _DAMPING * gram.diagonal()[:-1].mean()
    gram.diagonal().add_(damping)
    inverse = torch.cholesky_inverse(torch.linalg.cholesky(gram.double()))
    return inverse @ (cross + damping * old).double(), inverse


def _best_units(weight: Tensor, inverse: Tensor, gain: Tensor, units: int) -> tuple[Tensor, Tensor]:
    """The numbers of the units to keep, and their new weights (Hassibi and Stork, 1993).

    `gain` is how much an error in each output matters.
    """
    kept = torch.arange(len(weight) - 1, device=weight.device)
    while extra := len(kept) - units:
        costs = (weight * gain).square().sum(dim=1) / inverse.diagonal()
        gone = costs[:-1].argsort()[: min(extra, _UNITS_AT_ONCE)]
        stays = torch.ones_like(costs, dtype=torch.bool).index_fill(0, gone, False)
        rest = inverse[stays]
        shift = torch.linalg.solve(inverse[gone][:, gone], rest[:, gone].T).T
        weight = weight[stays] - shift @ weight[gone]
        inverse = rest[:, stays].addmm_(shift, rest[:, gone].T, alpha=-1)
        kept = kept[stays[:-1]]
    return kept, weight.float()


def _keep(layer: Any, kept: Tensor, weight: Tensor) -> None:
    widen, dense = layer.intermediate.dense, layer.output.dense
    widen.weight, widen.bias = nn.Parameter(widen.weight[kept]), nn.Parameter(widen.bias[kept])
    dense.weight = nn.Parameter(weight[:-1].T.contiguous())
    dense.bias = nn.Parameter(weight[-1].clone())
    widen.out_features = dense.in_features = len(kept)
