import json

import pytest
import torch
from transformers import AutoModel

from spacy_menuner.training.finetuning.objective import Objective
from support import MARKED, write_corpus


@pytest.fixture
def finetune(menuner, roberta, tmp_path):
    corpus = write_corpus(tmp_path / "train.spacy", MARKED)

    def run(name, *options):
        return menuner("finetune", corpus, tmp_path / name, "--encoder", roberta, *options)

    return run


def weights(path):
    weights = AutoModel.from_pretrained(path).state_dict()
    return {name: value for name, value in weights.items() if "pooler" not in name}


def test_the_layers_learn_the_labels_and_the_embeddings_stay(finetune, roberta, tmp_path):
    finetune("tuned", "--epochs", 200, "--learn-rate", 0.003, "--dev", tmp_path / "train.spacy")
    (scores,) = json.loads((tmp_path / "tuned/finetuning.json").read_text())["dev"].values()
    assert scores["f1"] == pytest.approx(1)
    before, after = weights(roberta), weights(tmp_path / "tuned")
    changed = {name for name in before if not torch.equal(before[name], after[name])}
    assert {name.split(".")[2] for name in changed} == set("0123")
    assert not any("embeddings" in name for name in changed)


def test_no_epoch_only_copies(finetune, roberta, tmp_path):
    finetune("copy", "--epochs", 0)
    torch.testing.assert_close(weights(tmp_path / "copy"), weights(roberta), rtol=0, atol=0)


def test_a_killed_run_ends_with_the_weights_of_an_unbroken_one(finetune, tmp_path, monkeypatch):
    options = "--epochs", 2, "--batch-pieces", 30, "--checkpoint-seconds", 0
    finetune("whole", *options)
    step, calls = Objective.step, iter(range(3))

    def dying_step(self, batch):
        if next(calls, None) is None:
            raise MemoryError
        return step(self, batch)

    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(Objective, "step", dying_step)
        finetune("broken", *options)
    assert not (tmp_path / "broken").exists()
    assert "Resuming after step 3" in finetune("broken", *options)
    whole, broken = weights(tmp_path / "whole"), weights(tmp_path / "broken")
    torch.testing.assert_close(broken, whole, rtol=0, atol=0)
    assert "is up to date" in finetune("broken", *options)
