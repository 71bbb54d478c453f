from collections.abc import Sequence

from torch import Tensor, nn

from ..runtime import bio
from ..runtime.marginals import Transitions


class Decoder(nn.Module):
    """A linear layer that scores BIO tags, and its loss. `runtime.decoding` finds the best path.

    Sequences lie end to end. `allowed`, (words, tags), says which tags each word may take.
    """

    def __init__(self, *, input_width: int, labels: int) -> None:
        super().__init__()
        self.linear = nn.Linear(input_width, bio.count_tags(labels))

    def forward(self, words: Tensor, lengths: Sequence[int]) -> Tensor:
        """(words, input_width) -> emissions (words, tags)."""
        return self.linear(words)

    def loss(self, emissions: Tensor, lengths: Sequence[int], allowed: Tensor) -> Tensor:
        """The sum over sequences of `-log P(every word takes an allowed tag)`."""
        raise NotImplementedError

    def transitions(self) -> Transitions:
        raise NotImplementedError
