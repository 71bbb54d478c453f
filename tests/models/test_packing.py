import pytest
import torch
from transformers import AutoModel

from spacy_menuner.layers.conv_encoder import ConvEncoder
from spacy_menuner.layers.dropout import ByteDropout
from spacy_menuner.models.pooling import word_vectors
from spacy_menuner.runtime.pieces import Window


@pytest.mark.parametrize("kind", ["bert", "roberta", "conv"])
def test_packed_windows_get_the_vectors_that_they_get_alone(kind, request):
    if kind == "conv":
        encoder = ConvEncoder.from_embeddings(torch.randn(60, 16), width=16, layers=4)
    else:
        encoder = AutoModel.from_pretrained(request.getfixturevalue(kind))
    torch.manual_seed(0)
    windows, words = [], 0
    for size in (3, 40, 7, 100, 12, 30, 3, 25):
        owners = list(range(words, words := words + size))
        windows.append(Window(torch.randint(5, 60, (size,)).tolist(), owners))
    alone = word_vectors(encoder.eval(), windows, words=words, last=2, batch_pieces=1)
    encoder.training = True  # only its own flag, so that dropout stays off
    together = word_vectors(encoder, windows, words=words, last=2, batch_pieces=1)
    assert torch.allclose(together, alone, atol=1e-5)


def test_byte_dropout_drops_its_share_and_keeps_the_mean():
    torch.manual_seed(0)
    values = ByteDropout(0.1)(torch.ones(333, 301))
    assert (values == 0).float().mean() == pytest.approx(0.1, abs=0.005)
    assert values.mean() == pytest.approx(1, abs=0.005)
    assert ByteDropout(0.1).eval()(torch.ones(3)).tolist() == [1, 1, 1]
