"""From fine-tuning on names and opinions to a pipeline, and on to a student."""

import pytest
import safetensors.torch
import spacy
import srsly
import torch
from transformers import AutoModel

from spacy_menuner.corpus.docbin import read_docs, write_docs
from spacy_menuner.corpus.gold import get_targets
from spacy_menuner.corpus.reviews import ReviewSource
from spacy_menuner.training.distillation.labelled import polarity_probabilities
from spacy_menuner.training.distillation.run import label_reviews
from spacy_menuner.training.distillation.targets import usual_targets
from spacy_menuner.training.finetuning.fit import Settings
from spacy_menuner.training.finetuning.head import HEAD_FILE, add_sentiment
from spacy_menuner.training.finetuning.opinions import teaching_batches
from spacy_menuner.training.finetuning.run import finetune
from support import JUDGED, MARKED, judged_doc, model_config, train_pipeline, write_corpus

BLANK = spacy.blank("en")
GOLD = [judged_doc(BLANK, text, gold) for text, gold in JUDGED]


def tune(bert, folder, *, epochs, opinion_epochs):
    write_docs(opinions := folder / "opinions.spacy", GOLD)
    settings = Settings(
        encoder=str(bert),
        layers=2,
        conv_width=0,
        epochs=epochs,
        batch_pieces=400,
        learn_rate=0.01,
        embeddings=True,
        seed=0,
        opinion_epochs=opinion_epochs,
        frozen_layers=1,
    )
    names, tuned = write_corpus(folder / "names.spacy", MARKED), folder / "tuned"
    finetune(
        [names], tuned, settings, opinions=[opinions], dev=[], gpu_id=-1, checkpoint_seconds=99
    )
    return tuned


def changed(bert, tuned):
    before = AutoModel.from_pretrained(bert).state_dict()
    after = AutoModel.from_pretrained(tuned).state_dict()
    return [name for name, weight in after.items() if not torch.equal(weight, before[name])]


@pytest.fixture(scope="module")
def tuned(bert, tmp_path_factory):
    return tune(bert, tmp_path_factory.mktemp("both"), epochs=20, opinion_epochs=160)


@pytest.fixture(scope="module")
def both(tuned):
    nlp = train_pipeline(model_config(tuned, average_last=2, lower_capitals=True), steps=25)
    add_sentiment(nlp, tuned)
    nlp.to_disk(tuned.parent / "pipeline")
    return tuned.parent / "pipeline"


def test_the_head_answers_in_a_pipeline_as_it_learned_to(both):
    nlp = spacy.load(both)
    docs = [nlp.make_doc(doc.text) for doc in GOLD]
    spans = [
        [doc[e.start : e.end] for e in gold.ents] for doc, gold in zip(docs, GOLD, strict=True)
    ]
    verdicts = nlp.get_pipe("menu_sentiment").judge(docs, spans)
    assert [[v.polarity for v in row] for row in verdicts] == [
        [polarity for _, polarity, _ in gold] for _, gold in JUDGED
    ]


def test_pruning_narrows_the_layers_and_goes_on_from_the_head(tuned, menuner, tmp_path):
    inputs = tuned, tuned.parent / "names.spacy", tuned.parent / "opinions.spacy"
    menuner("step", "prune", *inputs, tmp_path / "narrow", "--units", 24)
    layers = AutoModel.from_pretrained(tmp_path / "narrow").encoder.layer
    assert {layer.output.dense.weight.shape for layer in layers} == {(32, 24)}
    heads = []
    for folder in (tuned, tmp_path / "narrow"):
        saved = srsly.msgpack_loads(srsly.read_msgpack(folder / HEAD_FILE)["shims"][0][0])
        heads.append(safetensors.torch.load(saved["weights"]))
    torch.testing.assert_close(*heads, rtol=0, atol=0.05)
    assert any(not torch.equal(weight, heads[1][name]) for name, weight in heads[0].items())

    menuner("step", "prune", *inputs, tmp_path / "same")
    assert changed(tuned, tmp_path / "same") == []


def test_frozen_layers_stay_as_they_are(bert, tuned):
    layers = {name.split(".")[2] for name in changed(bert, tuned) if ".layer." in name}
    assert layers == {"1"}


def test_with_no_pass_over_the_names_only_the_head_learns(bert, tmp_path):
    tuned = tune(bert, tmp_path, epochs=0, opinion_epochs=1)
    assert (tuned / HEAD_FILE).exists()
    assert changed(bert, tuned) == []


def test_a_student_gets_the_teachers_probabilities_for_whole_passages(both, tmp_path):
    (reviews := tmp_path / "reviews.txt").write_text(
        "".join(f"{JUDGED[-1][0]} {n}\n" for n in range(20))
    )
    label_reviews(
        ReviewSource(reviews),
        output := tmp_path / "labelled.spacy",
        models=[str(both)],
        words=7,
        exclude=[],
        focus=None,
        opinions=both.parent / "opinions.spacy",
        people=None,
        gpu_id=-1,
    )
    (doc,) = read_docs(output, BLANK.vocab)
    assert doc.text == "I had the dal.\nIt was cold."
    assert (10, 13, "negative") in [(t.start, t.end, t.polarity) for t in get_targets(doc)]
    ((lessons, dishes),) = teaching_batches(BLANK, [doc], epochs=1, batch_words=100, seed=0)
    assert dishes == []
    taught = [pytest.approx(row) for row in polarity_probabilities(doc).values()]
    assert [tuple(lesson.gold[0, :3]) for lesson in lessons] == taught


def test_a_word_is_asked_about_only_if_it_is_often_a_target():
    assert usual_targets(GOLD) == {"dal"}


def test_a_review_teaches_its_dishes_in_the_pass_that_teaches_its_opinions():
    text = "I had the dal. It was cold. We left. We went home. Ravi waved."
    doc = judged_doc(BLANK, text, [("dal", "negative", "cold")])
    (batch,) = teaching_batches(BLANK, [doc], epochs=1, batch_words=100, seed=0)
    assert len(batch.sentences) == len(batch.dishes) == 5
    tags = [
        (word.text.lower(), allowed.tolist())
        for sample in batch.dishes
        for word, allowed in zip(*sample, strict=True)
        if allowed.tolist() != [True, False, False]
    ]
    assert tags == [("dal", [False, True, False])]


def test_a_set_that_does_not_mark_every_dish_teaches_none():
    doc = judged_doc(BLANK, "The dal was cold.", [("dal", "negative", "cold")])
    doc.set_ents([], default="missing")
    (batch,) = teaching_batches(BLANK, [doc], epochs=1, batch_words=100, seed=0)
    assert (len(batch.lessons), batch.dishes) == (1, [])
