import pytest
import spacy
from spacy.training import Example
from transformers import AutoModel

from spacy_menuner.training.export.optimize import to_int8
from support import (
    MARKED,
    ROOT,
    TEXTS,
    blank_pipeline,
    found,
    make_examples,
    model_config,
    names,
    scores,
    train_pipeline,
    unmark,
)


def test_it_learns_its_examples(nlp):
    for text, entities in map(unmark, MARKED):
        doc = nlp(text)
        assert found(doc) == entities
        assert all(0.5 < score <= 1 for score in scores(doc))


def test_labels_come_from_the_data(roberta):
    marked = ["I had [pho|FOOD] and [mango lassi|DRINK].", "Try the [dal|FOOD]!"]
    nlp = train_pipeline(model_config(roberta), marked)
    assert nlp.get_pipe("menu_ner").labels == ("DRINK", "FOOD")
    text, entities = unmark(marked[0])
    assert found(nlp(text)) == entities


def test_blocks_left_out_of_the_config_stay_out(bert, tmp_path):
    model = model_config(bert)
    model["features"] = {"characters": model["features"]["characters"]}
    model["context"] = {}
    train_pipeline(model).to_disk(tmp_path)
    nlp = spacy.load(tmp_path, exclude=["tagger"])
    blocks = {node.name for node in nlp.get_pipe("menu_ner").model.walk()}
    assert blocks.isdisjoint({"frozen_encoder", "tag_embed", "bilstm"})
    assert names(nlp("Try the mango lassi!")) == ["mango lassi"]
    assert nlp.analyze_pipes()["problems"] == {"menu_ner": []}


def test_unannotated_text_teaches_nothing(nlp):
    doc = nlp.get_pipe("tagger")(nlp.make_doc(TEXTS[0]))
    losses = nlp.get_pipe("menu_ner").update([Example(doc, nlp.make_doc(TEXTS[0]))])
    assert losses["menu_ner"] == pytest.approx(0, abs=1e-4)


def test_training_without_a_tagger_says_so(bert):
    nlp, _ = blank_pipeline(model_config(bert))
    examples = make_examples(nlp)
    nlp.initialize(lambda: examples)
    nlp.remove_pipe("tagger")
    with pytest.raises(ValueError, match="Put an enabled tagger"):
        nlp.update(examples)


def test_a_corpus_with_no_entity_is_refused(bert):
    with pytest.raises(ValueError, match="no entity"):
        train_pipeline(model_config(bert), ["We will not be back."])


def test_an_untrained_component_says_so():
    nlp = spacy.blank("en")
    nlp.add_pipe("menu_ner")
    with pytest.raises(ValueError, match="has no weights"):
        nlp("naan")


def test_a_tuned_encoder_learns_and_keeps_what_it_learned(bert, tmp_path):
    model = model_config(bert) | {
        "context": {},
        "decoder": {"@architectures": "menuner.Softmax.v1"},
    }
    tuned = {"@architectures": "menuner.TunedEncoder.v1", "name": str(bert)}
    nlp = train_pipeline(model | {"features": {"encoder": tuned}}, learn_rate=0.003)
    nlp.to_disk(tmp_path)
    for copy in (spacy.load(tmp_path), to_int8(nlp)):
        assert [found(doc) for doc in copy.pipe(TEXTS)] == [unmark(m)[1] for m in MARKED]
    weights = nlp.get_pipe("menu_ner").model.layers[0].shims[0].encoder.state_dict()
    name = "encoder.layer.0.output.dense.weight"
    assert not weights[name].equal(AutoModel.from_pretrained(bert).state_dict()[name])


@pytest.mark.parametrize("is_int8", [False, True])
def test_spacys_usual_loop_learns(nlp, is_int8, tmp_path):
    warm_up = spacy.util.load_config(ROOT / "configs/default.cfg").interpolate()["training"]
    nlp.config["training"]["optimizer"] = warm_up["optimizer"]
    (to_int8(nlp) if is_int8 else nlp).to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    batch = make_examples(nlp, ["[Service] was slow and the room was loud.", *MARKED[:2]])
    assert names(nlp(TEXTS[2])) == []
    for _ in range(80):
        nlp.update(batch, sgd=nlp.resume_training())
    assert names(nlp(TEXTS[2])) == ["Service"]
