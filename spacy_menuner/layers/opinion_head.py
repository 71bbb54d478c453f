"""Reading the words around a target for its polarity and its opinion words."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from ..runtime import bio
from .bilstm import BiLSTM

_POLARITIES = 3
# Words and sentences that are further from the target than this look alike.
_FAR_WORDS = 24
_FAR_SENTENCES = 3


class Views(NamedTuple):
    """The words that each question reads, end to end."""

    rows: Tensor  # in the encoder's output
    distances: Tensor  # from the target in words: negative before it, and 0 inside it
    sentences: Tensor  # from the target's sentence
    lengths: Sequence[int]

    @classmethod
    def of(cls, columns: Tensor, lengths: Sequence[int]) -> "Views":
        rows, distances, sentences = columns
        return cls(rows, distances, sentences, lengths)


class OpinionHead(nn.Module):
    """The encoder does not know the target, so that it reads a sentence once for all of them."""

    def __init__(self, *, input_width: int, width: int, dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.word = nn.Linear(input_width, width)
        self.target = nn.Linear(input_width, 2 * width)
        self.distance = nn.Embedding(2 * _FAR_WORDS + 1, width)
        self.sentence = nn.Embedding(2 * _FAR_SENTENCES + 1, width)
        self.norm = nn.LayerNorm(width)
        self.bilstm = BiLSTM(input_width=width, width=width // 2, depth=1, dropout=0.0)
        self.mix = nn.Linear(width + self.bilstm.output_width, width)
        self.attention = nn.Linear(width, 1)
        self.tags = nn.Linear(width, bio.count_tags(1))
        self.polarity = nn.Sequential(
            nn.Linear(3 * width, width), nn.GELU(), nn.Linear(width, _POLARITIES)
        )
        # Near places start alike, so that what is learned of one holds for its neighbours.
        with torch.no_grad():
            self.distance.weight.copy_(_ramps(_FAR_WORDS, width))
            self.sentence.weight.mul_(0.3)

    def forward(self, words: Tensor, views: Views) -> Tensor:
        """(words read, polarities + tags). A question's polarity stands in each of its rows."""
        count = len(views.lengths)
        owners = torch.repeat_interleave(torch.tensor(views.lengths, device=words.device))
        inside = views.distances == 0

        def total(values: Tensor, of: Tensor) -> Tensor:
            return values.new_zeros(count, values.shape[1]).index_add(0, of, values)

        def mean_in_target(values: Tensor) -> Tensor:
            of = owners[inside]
            return total(values, of) / torch.bincount(of, minlength=count)[:, None]

        words = self.dropout(words)
        target = self.target(mean_in_target(_take(words, views.rows[inside])))
        shift, scale = _take(target, owners).chunk(2, dim=1)
        placed = self.norm(
            _take(self.word(words), views.rows) * (1 + torch.tanh(scale))
            + shift
            + self.distance(views.distances.clamp(-_FAR_WORDS, _FAR_WORDS) + _FAR_WORDS)
            + self.sentence(views.sentences.clamp(-_FAR_SENTENCES, _FAR_SENTENCES) + _FAR_SENTENCES)
        )
        states = torch.cat([placed, self.bilstm(placed, views.lengths)], dim=1)
        states = nn.functional.gelu(self.mix(states))
        # Bounded, so that `exp` is safe with no pass for each question's maximum.
        weights = torch.exp(8 * torch.tanh(self.attention(states) / 4))
        heard = total(weights * states, owners) / total(weights, owners)
        summary = [heard, mean_in_target(states[inside]), target.chunk(2, dim=1)[0]]
        polarity = self.polarity(self.dropout(torch.cat(summary, dim=1)))
        return torch.cat([_take(polarity, owners), self.tags(states)], dim=1)


def opinion_loss(scores: Tensor, gold: Tensor) -> Tensor:
    """`gold` has the shape of `scores`: weighted probabilities, and zeros for what is unknown."""
    parts = scores[:, :_POLARITIES], scores[:, _POLARITIES:]
    return -(torch.cat([part.log_softmax(dim=1) for part in parts], dim=1) * gold).sum()


def _take(values: Tensor, rows: Tensor) -> Tensor:
    """Unlike indexing, its gradient is the same on any number of threads."""
    return nn.functional.embedding(rows, values)


def _ramps(far: int, width: int) -> Tensor:
    places = torch.arange(-far, far + 1.0)[:, None]
    inside, side, near = places == 0, places.sign(), places.abs().log1p()
    features = torch.cat([2 * inside, side, near - near.mean(), side * near / 2], dim=1)
    return 0.3 * features @ torch.randn(features.shape[1], width)
