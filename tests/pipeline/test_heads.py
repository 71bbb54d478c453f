"""The graph of each head, against the torch modules that it was written from."""

import subprocess
import sys

import numpy
import pytest
import spacy
import torch

from spacy_menuner.corpus.sentences import split_sentences
from spacy_menuner.models.shim import has_module, shim_of
from spacy_menuner.pipeline.component import needs_torch
from spacy_menuner.runtime import recent
from spacy_menuner.runtime.encoder import Int8Encoder
from spacy_menuner.runtime.questions import NEIGHBOURS, Passage
from support import MARKED, TEXTS, found, make_examples, scores, unmark

REVIEWS = [*TEXTS, "pho", "the room was loud " * 9, "Çé 😍 " + "antidisestablishment" * 4]
INT8 = {"@architectures": "menuner.Int8Encoder.v1"}
WITHOUT = """
import importlib.metadata, sys
sys.modules.update(dict.fromkeys(["torch", "transformers", "spacy_transformers", "onnx"]))
importlib.metadata.EntryPoint.load = lambda point: None
import spacy, spacy_menuner.registry
for path in sys.argv[2:]:
    try:
        print([(dish.text, dish._.menu_sentiment) for dish in spacy.load(path)(sys.argv[1]).ents])
    except ValueError as error:
        print(error)
"""


def block(name, **settings):
    return {"@architectures": f"menuner.{name}.v1", **settings}


def over_int8(release, factory, config):
    """A model with random weights, over a trained int8 encoder."""
    torch.manual_seed(0)
    trained = spacy.load(release / "student").get_pipe("menu_ner").model
    nlp = spacy.load(release / "student", exclude=["menu_ner"])
    model = nlp.add_pipe(factory, config={"model": config}).model
    encoder = next(node for node in model.walk() if node.name == "int8_encoder")
    encoder.from_bytes(trained.get_ref("features.encoder").to_bytes())
    model.initialize(Y=["MENU", "OTHER"])
    for node in filter(has_module, model.walk()):
        for name, weight in shim_of(node).module.named_parameters():
            weight.data += 0.2 * torch.randn_like(weight)
            if name == "embed.weight":
                weight.data[0] = 0
    return nlp, model


def assert_follows_torch(model, inputs):
    expected = model.begin_update(inputs)[0].dataXd
    assert model.shims and expected.std() > 0.1
    numpy.testing.assert_allclose(model.predict(inputs).dataXd, expected, rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize(
    "context",
    [
        block("BiLSTM", width=6, depth=2, dropout=0.0),
        block("SelfAttention", heads=2, dropout=0.0, window=8),
        block("MDSA", width=3, heads=2, window=8),
        block("MDSA", update="replace"),
        block("MDSA", update="residual"),
        block("CNN", width=8, depth=2, dropout=0.0),
    ],
)
def test_a_taggers_graph_follows_its_modules(release, context, tmp_path, monkeypatch):
    monkeypatch.setattr("spacy_menuner.layers.hardware.fastest_dtype", lambda _: torch.float32)
    (tmp_path / "glove.txt").write_text("dal 1 2\nrice 2 1\n")
    features = {
        "encoder": INT8,
        "characters": block("CharCNN", width=4, filters=3, kernels=[2, 9], rows=20),
        "tags": block("TagEmbed", width=4),
        "vectors": block("WordVectors", source=str(tmp_path / "glove.txt"), tuned_words=9),
    }
    config = block(
        "SequenceTagger", features=features, context={"a": context}, decoder=block("CRF")
    )
    nlp, model = over_int8(release, "menu_ner", config)
    docs = nlp.pipe(REVIEWS, disable=["menu_ner"])
    assert_follows_torch(model, [s for doc in docs for s in split_sentences(doc)])


def test_the_opinion_heads_graph_follows_its_module(release):
    config = block("OpinionReader", encoder=INT8, dropout=0.0)
    nlp, model = over_int8(release, "menu_sentiment", config)
    doc = nlp.make_doc(" ".join(REVIEWS))
    passage = Passage(list(split_sentences(doc)))
    questions = [passage.ask(i, i + 1 + i % 3, NEIGHBOURS) for i in range(0, len(doc), 5)]
    assert_follows_torch(model, questions)


def test_a_served_head_learns_a_new_label_and_is_served_again(release, tmp_path, monkeypatch):
    nlp = spacy.load(release / "gated")
    before = list(nlp.pipe(TEXTS))
    optimizer = nlp.resume_training()
    optimizer.learn_rate = 0.03
    nlp.update(make_examples(nlp), sgd=spacy.load(release / "gated").resume_training())
    nlp.get_pipe("menu_ner").add_label("PLACE")
    for doc, old in zip(nlp.pipe(TEXTS), before, strict=True):
        assert found(doc) == found(old)
        assert scores(doc) == pytest.approx(scores(old), abs=0.03)
    marked = [text.replace("room", "[room|PLACE]") for text in MARKED]
    encode, encoded = Int8Encoder.encode, []
    monkeypatch.setattr(
        Int8Encoder, "encode", lambda *given, **more: encoded.append(1) or encode(*given, **more)
    )
    with recent.keeping(words=1000):
        for _ in range(30):
            nlp.update(make_examples(nlp, marked), sgd=optimizer)
    assert len(encoded) <= 2  # the gate's encoder, and the head's
    nlp.to_disk(tmp_path)
    for served in (nlp, spacy.load(tmp_path)):
        assert list(map(found, served.pipe(TEXTS))) == [unmark(text)[1] for text in marked]
    sizes = [(folder / "menu_ner/model").stat().st_size for folder in (release / "gated", tmp_path)]
    assert sizes[1] < 1.1 * sizes[0]


def test_only_a_served_pipeline_runs_without_the_training_libraries(release, tmp_path):
    nlp = spacy.load(release / "gated")
    _, reader = over_int8(release, "menu_sentiment", block("OpinionReader", encoder=INT8))
    judge = nlp.add_pipe("menu_sentiment", config={"model": block("OpinionReader", encoder=INT8)})
    judge.model.from_bytes(reader.to_bytes())
    nlp.to_disk(tmp_path)
    assert not needs_torch(nlp) and needs_torch(spacy.load(release / "mdsa"))
    paths = tmp_path, release / "int8", release / "float", release / "mdsa"
    printed = subprocess.check_output([sys.executable, "-c", WITHOUT, TEXTS[0], *paths], text=True)
    served, *refused = printed.splitlines()
    assert served == str([(dish.text, dish._.menu_sentiment) for dish in nlp(TEXTS[0]).ents])
    assert "dal" in served and len(refused) == 3
    assert all("pip install" in line for line in refused)
