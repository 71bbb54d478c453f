import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn.utils import rnn

from spacy_menuner.layers.bilstm import BiLSTM
from spacy_menuner.layers.char_cnn import CharCNN
from spacy_menuner.runtime.batching import batch_by_length


def test_bilstm_equals_a_packed_lstm():
    torch.manual_seed(0)
    ours = BiLSTM(input_width=5, width=4, depth=2, dropout=0.3).eval()
    reference = torch.nn.LSTM(5, 4, num_layers=2, bidirectional=True)
    for suffix, stack in (("", ours.forwards), ("_reverse", ours.backwards)):
        for depth, lstm in enumerate(stack):
            for name, value in lstm.named_parameters():
                getattr(reference, f"{name[:-1]}{depth}{suffix}").data = value.data
    lengths = [3, 1, 200, 7, 7]
    words = torch.randn(sum(lengths), 5)
    packed, _ = reference(rnn.pack_sequence(words.split(lengths), enforce_sorted=False))
    expected = torch.cat(rnn.unpack_sequence(packed))
    torch.testing.assert_close(ours(words, lengths), expected)


def test_padding_does_not_change_a_words_character_vector():
    torch.manual_seed(0)
    cnn = CharCNN(rows=9, width=4, filters=30, kernels=[3, 9])
    alone = cnn(torch.tensor([[3, 5]]), torch.tensor([2]))
    padded = cnn(torch.tensor([[3, 5] + [0] * 20]), torch.tensor([2]))
    torch.testing.assert_close(alone, padded)


@given(st.lists(st.integers(1, 80)), st.integers(1, 200))
def test_batches_hold_each_sequence_once_sorted_and_within_budget(lengths, budget):
    batches = list(batch_by_length(lengths, budget))
    order = [index for batch in batches for index in batch]
    assert sorted(order) == list(range(len(lengths)))
    assert [lengths[index] for index in order] == sorted(lengths, reverse=True)
    assert all(len(b) == 1 or len(b) * lengths[b[0]] <= budget for b in batches)
