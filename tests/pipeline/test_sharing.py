"""Two heads on one encoder."""

import pickle
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakValueDictionary

import pytest
import spacy
import srsly

from spacy_menuner.models.encoder_shim import EncoderShim
from spacy_menuner.models.int8_encoder import Int8Shim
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


def test_only_equal_encoders_share(release, encoded, tmp_path):
    nlp = spacy.load(release / "int8")
    for name, source in [("same", "int8"), ("other", "student")]:
        nlp.add_pipe("menu_ner", name=name, source=spacy.load(release / source))
    nlp(TEXTS[0])
    assert list(encoded.values()) == [2]
    blocks = [pipe.model.get_ref("features.encoder") for _, pipe in nlp.pipeline[1:]]
    first, same, other = (block.shims[0].encoder for block in blocks)
    assert first is same is not other
    nlp.to_disk(tmp_path)
    assert [borrows(tmp_path / name) for name in ("same", "other")] == [True, False]


def test_a_lone_head_keeps_nothing(nlp, encoded):
    list(nlp.pipe(TEXTS))
    assert encoded and not recent._recent.vectors


def encoder_of(nlp, name):
    return nlp.get_pipe(name).model.get_ref("features.encoder").shims[0]


def answers(nlp):
    return [(found(doc), scores(doc)) for doc in nlp.pipe(TEXTS[:3])]


def borrows(component):
    borrowed = bool(srsly.read_msgpack(component / "model")["borrowed"])
    assert not borrowed or srsly.read_json(component / "cfg")["format"] == 2
    return borrowed


def borrowers(folder):
    return [name for name in ("menu_ner", "opinions") if borrows(folder / name)]


@pytest.fixture
def nothing_in_memory(monkeypatch):
    """Other tests' pipelines may still hold an equal encoder."""

    def forget():
        monkeypatch.setattr("spacy_menuner.runtime.encoder._loaded", WeakValueDictionary())
        monkeypatch.setattr("spacy_menuner.models.encoder_shim._lent", WeakValueDictionary())

    forget()
    return forget


def test_the_encoder_is_saved_parsed_and_held_once(two_heads, nothing_in_memory, monkeypatch):
    parsed = []
    for kind in (EncoderShim, Int8Shim):

        def counting(self, data, parse=kind.from_bytes):
            parsed.append(len(data))
            return parse(self, data)

        monkeypatch.setattr(kind, "from_bytes", counting)
    nlp = spacy.load(two_heads)
    (size,) = parsed
    assert encoder_of(nlp, "menu_ner").encoder is encoder_of(nlp, "opinions").encoder
    whole = len(nlp.get_pipe("opinions").model.to_bytes())
    assert (two_heads / "opinions/model").stat().st_size < whole - 0.99 * size
    assert borrowers(two_heads) == ["opinions"]


def test_the_later_head_is_whole_wherever_it_goes(two_heads, nothing_in_memory, tmp_path):
    expected = answers(spacy.load(two_heads, exclude=["menu_ner"]))
    both, sourced = spacy.load(two_heads), spacy.blank("en")
    for name in ("tagger", "opinions"):
        sourced.add_pipe(name, source=both)
    # Over the pipeline that it came from, whose first head is then in the way.
    sourced.to_disk(shutil.copytree(two_heads, tmp_path / "sourced"))
    shutil.rmtree(tmp_path / "sourced/menu_ner")
    shutil.copytree(two_heads, tmp_path / "both")
    both.get_pipe("opinions").to_disk(tmp_path / "both/opinions")
    assert borrowers(tmp_path / "both") == []
    shutil.rmtree(tmp_path / "both/menu_ner")
    for folder in ("sourced", "both"):
        nothing_in_memory()
        assert answers(spacy.load(tmp_path / folder, exclude=["menu_ner"])) == expected


def test_two_heads_survive_bytes_pickle_and_saving_again(two_heads, nothing_in_memory, tmp_path):
    nlp = spacy.load(two_heads)
    expected = answers(nlp)
    nlp.to_disk(tmp_path)
    assert borrowers(tmp_path) == ["opinions"]
    nothing_in_memory()
    from_bytes = spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())
    for copy in (from_bytes, pickle.loads(pickle.dumps(nlp)), spacy.load(tmp_path)):
        assert answers(copy) == expected


def test_a_holder_that_is_damaged_or_gone_is_named(two_heads, nothing_in_memory, tmp_path):
    path = shutil.copytree(two_heads, tmp_path / "copy") / "menu_ner/model"
    path.write_bytes(path.read_bytes()[::-1])
    with pytest.raises(ValueError, match="menu_ner/model is damaged"):
        spacy.load(tmp_path / "copy", exclude=["menu_ner"])
    path.unlink()
    with pytest.raises(ValueError, match="needs the encoder in the folder menu_ner"):
        spacy.load(tmp_path / "copy", exclude=["menu_ner"])
