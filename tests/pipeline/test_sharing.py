"""Two heads on one encoder."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy

from spacy_menuner.models.encoder_shim import EncoderShim
from spacy_menuner.runtime import recent
from spacy_menuner.runtime.encoder import Int8Encoder
from spacy_menuner.training.export.optimize import to_int8
from support import TEXTS, found, model_config, scores, train_pipeline

OPINIONS = [
    "We [loved|OPINION] the garlic naan and the dal.",
    "The chicken tikka masala was [cold|OPINION].",
    "Service was [slow|OPINION] and the room was [loud|OPINION].",
]


@pytest.fixture(scope="module", params=["float", "int8"])
def two_heads(request, saved_pipeline, bert, tmp_path_factory):
    nlp = spacy.load(saved_pipeline)
    nlp.add_pipe("menu_ner", name="opinions", source=train_pipeline(model_config(bert), OPINIONS))
    path = tmp_path_factory.mktemp("two_heads")
    (to_int8(nlp) if request.param == "int8" else nlp).to_disk(path)
    return path


@pytest.fixture
def encoded(monkeypatch):
    """How often each sentence reaches an encoder."""
    counts = Counter()
    monkeypatch.setattr(recent, "_recent", recent._Recent())
    for kind in (EncoderShim, Int8Encoder):

        def counting(self, sentences, encode=kind.encode, **settings):
            counts.update(" ".join(word.text for word in words) for words in sentences)
            return encode(self, sentences, **settings)

        monkeypatch.setattr(kind, "encode", counting)
    return counts


def of_label(doc, label):
    return [entity for entity in found(doc) if entity[2] == label]


def test_each_sentence_is_encoded_once(two_heads, encoded):
    docs = list(spacy.load(two_heads).pipe(TEXTS))
    assert [span.text for span in docs[0].spans["menu"]] == ["loved", "garlic naan", "dal"]
    assert list(encoded.values()) == [1] * len(TEXTS)
    assert all(doc.tensor.size == 0 for doc in docs)


def test_also_in_a_batch_that_is_larger_than_what_is_kept(two_heads, encoded, monkeypatch):
    monkeypatch.setattr("spacy_menuner.pipeline.component.BATCH_TOKENS", 40)
    monkeypatch.setattr(recent, "_KEPT_WORDS", 60)
    texts = [f"Table {n} loved the garlic naan." for n in range(50)]
    list(spacy.load(two_heads).pipe(texts, batch_size=1000))
    assert list(encoded.values()) == [1] * len(texts)
    assert sum(map(len, recent._recent.vectors.values())) <= 60


@pytest.mark.parametrize(
    ("name", "other", "label"),
    [("menu_ner", "opinions", "MENU"), ("opinions", "menu_ner", "OPINION")],
)
def test_each_head_works_alone(two_heads, name, other, label, monkeypatch):
    both = spacy.load(two_heads)
    expected = [of_label(doc, label) for doc in both.pipe(TEXTS[:3])]
    assert any(expected)
    monkeypatch.setattr(recent, "_recent", recent._Recent())
    monkeypatch.setattr(recent, "_KEPT_WORDS", 0)
    sourced = spacy.blank("en")
    for component in ("tagger", name):
        sourced.add_pipe(component, source=both)
    for nlp in (spacy.load(two_heads, exclude=[other]), sourced):
        assert [found(doc) for doc in nlp.pipe(TEXTS[:3])] == expected


def test_threads_do_not_mix_their_sentences(two_heads):
    nlp = spacy.load(two_heads)
    expected = list(nlp.pipe(TEXTS))
    with ThreadPoolExecutor(3) as pool:
        for doc, other in zip(pool.map(nlp, TEXTS * 4), expected * 4, strict=True):
            assert found(doc) == found(other)
            assert scores(doc) == pytest.approx(scores(other), abs=1e-4)


def test_only_equal_encoders_share(release, encoded):
    nlp = spacy.load(release / "int8")
    for name, source in [("same", "int8"), ("other", "student")]:
        nlp.add_pipe("menu_ner", name=name, source=spacy.load(release / source))
    nlp(TEXTS[0])
    assert list(encoded.values()) == [2]
    blocks = [pipe.model.get_ref("features.encoder") for _, pipe in nlp.pipeline[1:]]
    first, same, other = (block.shims[0].encoder for block in blocks)
    assert first is same is not other


def test_a_lone_head_keeps_nothing(nlp, encoded):
    list(nlp.pipe(TEXTS))
    assert encoded and not recent._recent.vectors
