import random
from dataclasses import replace
from itertools import islice

import pytest
import spacy
import torch
import transformers
from safetensors.torch import load_file

from spacy_menuner.corpus.name_words import NameWords
from spacy_menuner.corpus.overlap import Overlap
from spacy_menuner.corpus.reviews import ReviewSource
from spacy_menuner.errors import InputError
from spacy_menuner.training.pretraining.batches import BatchMaker
from spacy_menuner.training.pretraining.objective import Objective
from spacy_menuner.training.pretraining.pairs import PairSampler
from spacy_menuner.training.pretraining.run import pretrain
from spacy_menuner.training.pretraining.settings import Settings
from spacy_menuner.training.pretraining.store import ReviewStore
from support import TEXTS, make_bert, make_examples, write_corpus

REVIEWS = [f"{first} {second}" for first in TEXTS for second in TEXTS]


@pytest.fixture
def reviews(tmp_path):
    path = tmp_path / "reviews.txt"
    path.write_text("\n".join(REVIEWS))
    return ReviewSource(path)


@pytest.fixture
def settings(bert):
    return Settings(
        encoder=str(bert),
        layers=2,
        steps=12,
        batch_size=8,
        max_length=32,
        learn_rate=0.01,
        dropout=True,
        seed=0,
    )


def test_the_loss_falls_and_the_result_is_a_hugging_face_folder(reviews, settings, tmp_path):
    report = pretrain(reviews, tmp_path / "out", settings)
    assert report["tasks"] == "MLM + NSP"
    assert report["mlm_loss_after"] < report["mlm_loss_before"] - 0.3
    assert len(transformers.AutoModel.from_pretrained(tmp_path / "out").encoder.layer) == 2
    assert transformers.AutoTokenizer.from_pretrained(tmp_path / "out").tokenize("dal") == ["dal"]


def test_an_encoder_with_no_nsp_head_gets_mlm_alone(reviews, settings, roberta, tmp_path):
    for encoder in (roberta, make_bert(tmp_path / "bert", next_sentence=False)):
        report = pretrain(reviews, tmp_path / "out", replace(settings, encoder=str(encoder)))
        assert report["tasks"] == "MLM"
        assert report["mlm_loss_after"] < report["mlm_loss_before"]


def test_a_resumed_run_equals_an_unbroken_one(reviews, settings, tmp_path, monkeypatch):
    pretrain(reviews, tmp_path / "unbroken", settings)
    steps, forward = [], Objective.forward

    def fail_once(self, batch):
        steps.extend([1] * self.training)
        if len(steps) == 6 and self.training:
            raise KeyboardInterrupt
        return forward(self, batch)

    monkeypatch.setattr(Objective, "forward", fail_once)
    with pytest.raises(KeyboardInterrupt):
        pretrain(reviews, tmp_path / "resumed", settings, checkpoint_seconds=0)
    assert not (tmp_path / "resumed").exists()
    pretrain(reviews, tmp_path / "resumed", settings)
    assert len(steps) == settings.steps + 1
    weights = [load_file(tmp_path / name / "model.safetensors") for name in ("unbroken", "resumed")]
    torch.testing.assert_close(*weights, rtol=0, atol=0)
    assert not list(tmp_path.glob("*.checkpoint"))


@pytest.mark.parametrize(("steps", "name"), [(0, "dal"), (0, "bibimbap"), (2, "dal")])
def test_it_runs_when_no_held_out_review_has_a_focus_word(menuner, bert, tmp_path, steps, name):
    (tmp_path / "raw.txt").write_text("Try the dal.\n" + "".join(f"A {n}\n" for n in range(20)))
    focus = write_corpus(tmp_path / "train.spacy", [f"We had [{name}]."])
    options = ["--encoder", bert, "--layers", 2, "--steps", steps, "--batch-size", 2]
    output = menuner("pretrain", tmp_path / "raw.txt", tmp_path / "out", "--focus", focus, *options)
    assert f"{steps} steps" in output
    assert len(transformers.AutoModel.from_pretrained(tmp_path / "out").encoder.layer) == 2


def test_a_folder_of_other_files_is_not_overwritten(reviews, settings, tmp_path):
    with pytest.raises(InputError, match="holds other files"):
        pretrain(reviews, tmp_path, settings)


def test_masks_are_fresh_and_spare_special_pieces(settings, bert):
    tokenizer = transformers.AutoTokenizer.from_pretrained(bert)
    sampler = PairSampler(ReviewStore(REVIEWS), Overlap([]), next_sentence=True)
    batches = list(islice(BatchMaker(sampler, tokenizer, settings).training(0), 64))
    targets = torch.cat([batch.targets for batch in batches])
    shown = torch.cat([batch.inputs["input_ids"][batch.masked] for batch in batches])
    pieces = sum(batch.inputs["attention_mask"].sum() - 3 * 8 for batch in batches)
    assert len(targets) / pieces == pytest.approx(0.15, abs=0.02)
    assert (shown == tokenizer.mask_token_id).float().mean() == pytest.approx(0.8, abs=0.04)
    assert set(targets.tolist()).isdisjoint(tokenizer.all_special_ids)
    assert len({tuple(batch.targets.tolist()) for batch in batches}) == len(batches)
    assert 0.35 < torch.cat([batch.is_random for batch in batches]).float().mean() < 0.55


def test_focus_reads_sentences_with_dish_words_and_masks_those_more(settings, bert):
    examples = make_examples(spacy.blank("en"), ["Try the [Naan] or the [dal]", "The [the dal]"])
    focus = NameWords(example.reference for example in examples)
    assert focus.words == {"naan", "dal"}
    tokenizer = transformers.AutoTokenizer.from_pretrained(bert)
    sampler = PairSampler(ReviewStore(REVIEWS), Overlap([]), next_sentence=False, focus=focus)
    batches = list(islice(BatchMaker(sampler, tokenizer, settings).training(0), 64))
    targets = tokenizer.convert_ids_to_tokens(torch.cat([batch.targets for batch in batches]))
    assert set(targets) == set(tokenizer.tokenize(TEXTS[0]))
    assert targets.count("naan") / targets.count("loved") == pytest.approx(0.4 / 0.15, rel=0.25)


def test_excluded_sentences_are_never_drawn():
    sampler = PairSampler(ReviewStore(REVIEWS), Overlap([TEXTS[0]]), next_sentence=True)
    rng = random.Random(0)
    drawn = {sentence for _ in range(300) for sentence in sampler.draw(rng)[:2]}
    assert drawn == set(TEXTS[1:])


def test_held_out_reviews_are_never_trained_on():
    store, rng = ReviewStore(REVIEWS * 2), random.Random(0)
    training, held_out = ({store.draw(rng, held_out=h) for _ in range(900)} for h in (False, True))
    assert held_out
    assert sorted([*training, *held_out]) == sorted(REVIEWS)
