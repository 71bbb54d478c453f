from collections.abc import Sequence

from torch import Tensor, nn

from .padding import in_windows

_BATCH_WORDS = 4096


class SelfAttention(nn.Module):
    """`layer_norm(x + multi_head_attention(x))`, within windows of at most `window` words."""

    def __init__(self, *, input_width: int, heads: int, dropout: float, window: int) -> None:
        super().__init__()
        self.attention = nn.MultiheadAttention(input_width, heads, dropout, batch_first=True)
        self.norm = nn.LayerNorm(input_width)
        self._window = window

    def forward(self, words: Tensor, lengths: Sequence[int]) -> Tensor:
        """Sequences end to end: (words, width) -> (words, width)."""
        attended = in_windows(self._attend, words, lengths, self._window, _BATCH_WORDS)
        return self.norm(words + attended)

    def _attend(self, x: Tensor, mask: Tensor) -> Tensor:
        return self.attention(x, x, x, key_padding_mask=~mask, need_weights=False)[0]
