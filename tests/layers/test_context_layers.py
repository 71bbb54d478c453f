from functools import partial

import pytest
import torch

from spacy_menuner.layers.attention import SelfAttention
from spacy_menuner.layers.cnn import CNN
from spacy_menuner.layers.conv_encoder import ConvEncoder
from spacy_menuner.layers.mdsa import MDSA

LENGTHS = [3, 1, 9, 7, 7]
make_cnn = partial(CNN, width=6, depth=3, first_kernels=[3, 5], kernel=5, dropout=0.5)


@pytest.fixture
def words():
    torch.manual_seed(0)
    return torch.randn(sum(LENGTHS), 4)


def attend_in_a_loop(layer, x, heads=1):
    result = torch.zeros_like(x)
    for j in range(len(x)):
        for feature in range(x.shape[1]):
            head = feature * heads // x.shape[1]
            parameters = layer.source.weight, layer.target.weight, layer.source.bias
            w1, w2, b = (parameter.chunk(heads)[head] for parameter in parameters)
            scores = [layer.score.weight[feature] @ (w1 @ x_i + w2 @ x[j] + b).tanh() for x_i in x]
            result[j, feature] = torch.stack(scores).softmax(0) @ x[:, feature]
    return result


@pytest.mark.parametrize("heads", [1, 2])
@pytest.mark.parametrize("update", ["replace", "residual", "gate"])
def test_mdsa_equals_a_loop_over_its_formula(words, update, heads):
    layer = MDSA(input_width=4, width=3, heads=heads, update=update, window=64)
    words.requires_grad_()
    expected = torch.cat([attend_in_a_loop(layer, x, heads) for x in words.split(LENGTHS)])
    if update == "residual":
        expected = expected + words
    if update == "gate":
        kept = layer.gate(torch.cat([words, expected], dim=1)).sigmoid()
        expected = kept * words + (1 - kept) * expected
    output = layer(words, LENGTHS)
    torch.testing.assert_close(output, expected)
    inputs = [words, *layer.parameters()]
    gradients = [torch.autograd.grad(y.square().sum(), inputs) for y in (output, expected)]
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


def test_a_long_sequence_is_attended_to_in_equal_windows(words):
    layer = MDSA(input_width=4, width=2, heads=1, update="replace", window=10)
    expected = torch.cat([attend_in_a_loop(layer, x) for x in words.split(9)])
    torch.testing.assert_close(layer(words, [27]), expected)


def test_the_cnn_equals_convolutions_over_each_sequence(words):
    cnn = make_cnn(input_width=4).eval()
    expected = []
    for x in words.split(LENGTHS):
        for layer in cnn.layers:
            x = torch.cat([convolve(x.T) for convolve in layer]).relu().T
        expected.append(x)
    torch.testing.assert_close(cnn(words, LENGTHS), torch.cat(expected))


@pytest.mark.parametrize(
    "make",
    [
        partial(MDSA, width=2, heads=2, update="gate", window=8),
        partial(SelfAttention, heads=2, dropout=0.5, window=8),
        make_cnn,
    ],
)
def test_padding_changes_no_output(words, make):
    layer = make(input_width=4).eval()
    alone = torch.cat([layer(x, [len(x)]) for x in words.split(LENGTHS)])
    torch.testing.assert_close(layer(words, LENGTHS), alone)


def test_padding_changes_no_output_of_the_convolutional_encoder(words):
    encoder = ConvEncoder.from_embeddings(words, width=3, layers=4).eval()
    ids, mask = torch.tensor([[4, 9, 2, 7, 7]]), torch.tensor([[1, 1, 1, 0, 0]])
    alone = encoder(ids[:, :3], mask[:, :3]).last_hidden_state
    torch.testing.assert_close(encoder(ids, mask).last_hidden_state[:, :3], alone)
