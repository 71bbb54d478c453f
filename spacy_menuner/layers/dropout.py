"""Dropout that draws a byte for each value. On a CPU, torch's is a tenth of a training step."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn


class ByteDropout(nn.Dropout):
    def forward(self, input: Tensor) -> Tensor:
        dropped = round(256 * self.p)
        if not self.training or not 0 < dropped < 256 or input.device.type != "cpu":
            return super().forward(input)
        size = input.numel()
        bits = torch.empty(-(-size // 8), dtype=torch.int64).random_(-(2**63), None)
        is_kept = bits.view(torch.uint8)[:size].view(input.shape) >= dropped
        return input * is_kept.to(input.dtype).mul_(256 / (256 - dropped))


class SequenceDropout(nn.Module):
    """Plain dropout, as a context layer."""

    def __init__(self, *, input_width: int, rate: float) -> None:
        super().__init__()
        self.rate = rate

    def forward(self, words: Tensor, lengths: Sequence[int]) -> Tensor:
        return nn.functional.dropout(words, self.rate, self.training)


def use_byte_dropout(module: nn.Module) -> None:
    for parent in list(module.modules()):
        for name, child in parent.named_children():
            if type(child) is nn.Dropout:
                setattr(parent, name, ByteDropout(child.p).train(child.training))
