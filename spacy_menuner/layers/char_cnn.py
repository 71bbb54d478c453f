from collections.abc import Sequence

import torch
from torch import Tensor, nn


class CharCNN(nn.Module):
    """A word's vector from its spelling: `max over positions of relu(conv(embed(characters)))`."""

    def __init__(self, *, rows: int, width: int, filters: int, kernels: Sequence[int]) -> None:
        super().__init__()
        self.embed = nn.Embedding(rows, width, padding_idx=0)
        self.convolutions = nn.ModuleList(
            nn.Conv1d(width, filters, kernel, padding="same") for kernel in kernels
        )

    def forward(self, characters: Tensor, lengths: Tensor) -> Tensor:
        """(words, longest) ids padded with 0, and (words,) -> (words, filters * kernels)."""
        embedded = self.embed(characters).transpose(1, 2)
        features = torch.cat([convolve(embedded) for convolve in self.convolutions], dim=1).relu()
        # Otherwise the bias at padded positions would tie a word's vector to its batch.
        is_real = torch.arange(characters.shape[1], device=lengths.device) < lengths[:, None]
        return (features * is_real[:, None]).amax(dim=2)
