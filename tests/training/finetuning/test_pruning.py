from copy import deepcopy

import pytest
import torch
from transformers import AutoModel

from spacy_menuner.errors import InputError
from spacy_menuner.layers.conv_encoder import ConvConfig
from spacy_menuner.training.finetuning.pruning import check_prunable, prune


def test_units_that_others_repeat_go_at_little_cost(roberta):
    torch.manual_seed(0)
    whole = AutoModel.from_pretrained(roberta).eval()
    for layer in whole.encoder.layer:
        twins = torch.randn(16, 32).repeat(4, 1)[torch.randperm(64)]
        layer.intermediate.dense.weight.data = twins / 4
        layer.output.dense.weight.data = torch.randn(32, 64) / 8
    seen, unseen = torch.randint(5, 50, (2, 100, 12))
    narrow, cut = deepcopy(whole), deepcopy(whole)
    prune(narrow, seen.tolist(), 56)
    for layer in cut.encoder.layer:
        layer.output.dense.weight.data[:, 56:] = 0

    def error(encoder):
        return (encoder(unseen)[0] - whole(unseen)[0]).square().mean()

    assert narrow.encoder.layer[0].intermediate.dense.weight.shape == (56, 32)
    assert error(narrow) < error(cut) / 5


def test_what_cannot_be_pruned_is_refused(roberta):
    with pytest.raises(InputError, match="have 64 units, so cannot keep 65"):
        check_prunable(AutoModel.from_pretrained(roberta).config, 65)
    with pytest.raises(InputError, match="can be pruned, not this menuner-conv"):
        check_prunable(ConvConfig(), 8)
