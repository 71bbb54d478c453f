import math

import pytest
import torch

from spacy_menuner.layers.softmax import SoftmaxDecoder
from support import tag_scores

# O, B and I. The last word's likeliest tag is an I that would continue nothing.
PROBABILITIES = torch.tensor(
    [[0.1, 0.7, 0.2], [0.2, 0.2, 0.6], [0.94, 0.01, 0.05], [0.1, 0.3, 0.6]]
)


def test_a_score_is_the_probability_of_the_exact_span():
    decoder = SoftmaxDecoder(input_width=1, labels=1)
    (entities,) = tag_scores(decoder, PROBABILITIES.log() + 5, [4]).entities()
    assert [entity[:2] for entity in entities] == [(0, 2), (3, 4)]
    assert [entity.score for entity in entities] == pytest.approx([0.7 * 0.6 * (1 - 0.05), 0.3])


def test_a_word_with_no_gold_tag_adds_no_loss():
    allowed = torch.tensor([[0, 1, 0], [1, 1, 1], [1, 0, 0], [0, 1, 1]]).bool()
    loss = SoftmaxDecoder(input_width=1, labels=1).loss(PROBABILITIES.log(), [4], allowed)
    assert loss.item() == pytest.approx(-math.log(0.7 * 0.94 * 0.9))
