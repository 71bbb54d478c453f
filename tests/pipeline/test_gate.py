import pytest
import spacy

from spacy_menuner.runtime.encoder import Int8Encoder
from support import MARKED, TEXTS, found, make_examples, scores, unmark, write_corpus

THRESHOLD = "components.menu_ner.model.gate.threshold"


def test_a_gate_spares_the_encoder_sentences_with_no_name(
    menuner, saved_pipeline, bert, tmp_path, monkeypatch
):
    dev = write_corpus(tmp_path / "dev.spacy", MARKED)
    train = write_corpus(tmp_path / "train.spacy", MARKED * 500)
    gate = "--gate", train, "--gate-encoder", bert
    assert "100.00 in int8" in menuner("optimize", saved_pipeline, dev, tmp_path / "out", *gate)
    encode, counts = Int8Encoder.encode, []

    def counting_encode(encoder, sentences, **settings):
        counts.append(len(sentences))
        return encode(encoder, sentences, **settings)

    monkeypatch.setattr(Int8Encoder, "encode", counting_encode)
    gated, opened = (spacy.load(tmp_path / "out", config={THRESHOLD: t}) for t in (0.3, 0.0))
    expected, docs = list(opened.pipe(TEXTS)), list(gated.pipe(TEXTS))
    # The gate reads every sentence, and then the encoder those that are let through.
    assert counts == [8, 8, 8, 6]
    for text, doc, other in zip(TEXTS, docs, expected, strict=True):
        assert found(doc) == found(gated(text)) == found(other)
        assert scores(doc) == pytest.approx(scores(other), abs=1e-4)


@pytest.mark.parametrize("thresholds", [(0.9999, 0.001), (0.9999,)])
def test_a_gate_that_loses_entities_is_opened_wider_or_left_out(
    menuner, saved_pipeline, bert, tmp_path, monkeypatch, thresholds
):
    monkeypatch.setattr("spacy_menuner.training.export.gate._THRESHOLDS", thresholds)
    dev = write_corpus(tmp_path / "dev.spacy", MARKED)
    gate = "--gate", dev, "--gate-encoder", bert
    output = menuner("optimize", saved_pipeline, dev, tmp_path / "out", *gate)
    assert " 0.00 in int8 behind a gate at 0.9999 and 100.00 in int8" in output
    model = spacy.load(tmp_path / "out").config["components"]["menu_ner"]["model"]
    assert ([model["gate"]["threshold"]] if model["gate"] else []) == list(thresholds[1:])


def test_a_gate_opens_once_it_would_hide_what_is_taught(release, tmp_path):
    nlp = spacy.load(release / "gated", config={THRESHOLD: 0.9999})
    assert not nlp(TEXTS[0]).ents
    nlp.update(make_examples(nlp, MARKED[:1]), sgd=nlp.resume_training())
    nlp.to_disk(tmp_path)
    assert found(spacy.load(tmp_path)(TEXTS[0])) == unmark(MARKED[0])[1]
