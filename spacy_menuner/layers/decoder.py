from collections.abc import Sequence

from torch import Tensor, nn

from ..runtime import bio

_NEW_TAG_HANDICAP = 5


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

    def take_over(self, smaller: "Decoder") -> None:
        """Score as a decoder with fewer labels does. A new tag is a less likely copy of O."""
        known, tags = smaller.linear.out_features, self.linear.out_features
        like = [*range(known), *[bio.OUTSIDE] * (tags - known)]
        weights = {name: values[like] for name, values in smaller.state_dict().items()}
        weights["linear.bias"][known:] -= _NEW_TAG_HANDICAP
        if "crf.transitions" in weights:
            weights["crf.transitions"] = weights["crf.transitions"][:, like]
        self.load_state_dict(weights)
