"""Training on windows of mixed lengths in one pass, with several to a row and little padding."""

from typing import Any

import torch
from torch import Tensor

from ..layers.conv_encoder import DILATIONS, ConvConfig
from ..runtime.pieces import NO_WORD, Window

_TRANSFORMERS = ("bert", "roberta", "xlm-roberta")
# Longer rows would waste more on attention than they save on padding.
_ROW_PIECES = 96


def can_pack(encoder: Any) -> bool:
    return encoder.config.model_type in (*_TRANSFORMERS, ConvConfig.model_type)


def packed(encoder: Any, windows: list[Window]) -> tuple[dict[str, Tensor], Tensor]:
    """The encoder's inputs, and the word that owns each piece. No window sees another."""
    is_conv = isinstance(encoder.config, ConvConfig)
    padding = encoder.config.pad_token_id or 0, NO_WORD, 0, -1
    gap = [padding] * (max(DILATIONS) if is_conv else 0)
    sizes = [len(window.ids) for window in windows]
    rows: list[list[tuple]] = [[] for _ in range(max(1, sum(sizes) // max(_ROW_PIECES, *sizes)))]
    for i in sorted(range(len(windows)), key=lambda i: -sizes[i]):
        pieces = zip(*windows[i], range(sizes[i]), [i] * sizes[i], strict=True)
        min(rows, key=len).extend([*pieces, *gap])
    longest = max(map(len, rows))
    table = torch.tensor([row + [padding] * (longest - len(row)) for row in rows])
    ids, owners, positions, numbers = table.to(encoder.device).unbind(dim=2)
    if is_conv:
        return {"input_ids": ids, "attention_mask": numbers >= 0}, owners
    # RoBERTa counts positions from after its padding's.
    positions = positions + getattr(encoder.embeddings, "padding_idx", -1) + 1
    is_other = numbers[:, None, :, None] != numbers[:, None, None, :]
    inputs = {"input_ids": ids, "position_ids": positions, "attention_mask": -1e9 * is_other}
    return inputs | {"token_type_ids": torch.zeros_like(ids)}, owners
