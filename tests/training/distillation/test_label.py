import json
from functools import partial

import numpy
import pytest
import spacy

from spacy_menuner.corpus.docbin import read_docs
from spacy_menuner.errors import InputError
from spacy_menuner.training.distillation import run
from spacy_menuner.training.distillation.labelled import set_teaching, tag_probabilities
from spacy_menuner.training.distillation.teachers import ensemble
from support import MARKED, TEXTS, found, write_corpus


@pytest.fixture
def label(menuner, saved_pipeline, tmp_path):
    reviews = tmp_path / "reviews.txt"
    reviews.write_text("\n".join(f"{a} {b}" for a in TEXTS[:6] for b in TEXTS[:6]))

    def command(*options):
        menuner("label", reviews, tmp_path / "out.spacy", "--model", saved_pipeline, *options)
        return read_docs(tmp_path / "out.spacy", spacy.blank("en").vocab)

    return command


def test_sentences_get_the_teachers_entities_and_probabilities(label, nlp):
    docs = label("--words", 100)
    assert 100 <= sum(len(doc.text.split()) for doc in docs) < 110
    for doc in docs:
        assert found(doc) == found(nlp(doc.text))
        probabilities = tag_probabilities(doc, ["MENU"])
        assert ["OBI"[tag] for tag in probabilities.argmax(axis=1)] == [t.ent_iob_ for t in doc]
        assert probabilities.sum(axis=1) == pytest.approx(1, abs=0.002)


def test_excluded_text_is_left_out(label, tmp_path):
    docs = label("--exclude", write_corpus(tmp_path / "dev.spacy", MARKED[:2]))
    assert {doc.text for doc in docs} == set(TEXTS[2:6])


def test_sentences_about_people_come_again_under_other_names(label, tmp_path):
    (tmp_path / "people.txt").write_text("ANA\r\n\r\nbo\r\nChidi\r\n")
    with (tmp_path / "reviews.txt").open("a") as reviews:
        reviews.write("\nA banana. Ana served us.\nThanks to Bo!")
    dev = write_corpus(tmp_path / "dev.spacy", ["Thanks to Bo!"])
    texts = [doc.text for doc in label("--people", tmp_path / "people.txt", "--exclude", dev)]
    assert set(texts) - set(TEXTS) == {
        "A banana.",
        *(f"{name} served us." for name in ("Ana", "Bo", "Chidi")),
    }


def test_a_killed_run_resumes(label, monkeypatch):
    monkeypatch.setattr(run, "_CHUNK_SENTENCES", 20)
    whole = [doc.text for doc in label()]
    chunks = []

    def die_on_the_third(teach, texts):
        chunks.append(texts)
        if len(chunks) == 3:
            raise MemoryError
        return teach(texts)

    monkeypatch.setattr(run, "ensemble", lambda teachers: partial(die_on_the_third, *teachers))
    with pytest.raises(MemoryError):
        label()
    assert [doc.text for doc in label()] == whole
    assert chunks[3:] == [whole[40:60], whole[60:]]


def test_a_student_learns_from_the_probabilities(label, menuner, bert, tmp_path):
    label()
    gold = write_corpus(tmp_path / "gold.spacy", MARKED[6:])
    options = ["--extra", tmp_path / "out.spacy", "--encoder", bert, "--layers", 2, "--embeddings"]
    options += ["--dev", write_corpus(tmp_path / "dev.spacy", MARKED[:6])]
    menuner("finetune", gold, tmp_path / "student", *options, "--epochs", 40, "--learn-rate", 0.01)
    (scores,) = json.loads((tmp_path / "student/finetuning.json").read_text())["dev"].values()
    assert scores["f1"] == pytest.approx(1)


def teacher_of(labels, row):
    nlp = spacy.blank("en")
    return lambda texts: [set_teaching(nlp(t), labels, numpy.array([row]), []) for t in texts]


def test_an_ensemble_averages_by_the_names_of_labels():
    first = teacher_of(["DRINK", "FOOD"], [0.5, 0.125, 0, 0.375, 0])
    second = teacher_of(["FOOD", "DRINK"], [0, 0.625, 0, 0.375, 0])
    (doc,) = ensemble([first, second])(["dal"])
    assert tag_probabilities(doc, ["DRINK", "FOOD"]).tolist() == [[0.25, 0.25, 0, 0.5, 0]]
    assert found(doc) == [(0, 3, "FOOD")]


def test_several_pipelines_label_together(label, saved_pipeline):
    alone = list(map(found, label()))
    assert list(map(found, label("--model", saved_pipeline))) == alone


def test_a_teacher_with_other_labels_is_refused():
    (doc,) = teacher_of(["FOOD"], [0, 1, 0])(["dal"])
    with pytest.raises(InputError, match="the teacher's labels"):
        tag_probabilities(doc, ["DRINK", "FOOD"])
