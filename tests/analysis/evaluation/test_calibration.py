import pytest
import spacy

from spacy_menuner.analysis.evaluation.calibration import calibration_error, reliability
from spacy_menuner.corpus.docbin import write_docs
from support import found, make_examples, scores, write_corpus


def test_the_error_is_the_weighted_gap_between_score_and_precision():
    judged = [(1.0, True), (0.9, True), (0.95, False), (0.2, True)]
    assert calibration_error(reliability(judged)) == pytest.approx((3 * (0.95 - 2 / 3) + 0.8) / 4)
    assert calibration_error(reliability([])) is None


def calibrated(marked, saved_pipeline, tmp_path, menuner):
    examples = make_examples(spacy.blank("en"), marked)
    write_docs(tmp_path / "dev.spacy", [example.reference for example in examples])
    menuner("calibrate", saved_pipeline, tmp_path / "dev.spacy", tmp_path / "out")
    return spacy.load(tmp_path / "out")


def test_scores_move_to_the_share_that_is_right(nlp, saved_pipeline, tmp_path, menuner):
    text = "Try the mango lassi!"
    marked = ["Try the [mango lassi]!"] * 85 + [text] * 15
    after = calibrated(marked, saved_pipeline, tmp_path, menuner)(text)
    assert found(after) == found(nlp(text))
    assert scores(nlp(text))[0] > 0.95
    assert scores(after) == pytest.approx([0.85], abs=0.04)


def test_a_corpus_with_few_mistakes_changes_nothing(nlp, saved_pipeline, tmp_path, menuner):
    after = calibrated(["Try the [mango lassi]!"], saved_pipeline, tmp_path, menuner)
    assert scores(after("Try the mango lassi!")) == scores(nlp("Try the mango lassi!"))


def test_the_temperature_that_is_printed_is_the_one_saved(nlp, tmp_path, menuner):
    nlp.get_pipe("menu_ner").cfg["temperature"] = 2.0
    nlp.to_disk(tmp_path / "warm")
    dev = write_corpus(tmp_path / "dev.spacy", ["Try the [mango lassi]!"])
    assert "temperature 2.00" in menuner("calibrate", tmp_path / "warm", dev, tmp_path / "out")
    assert spacy.load(tmp_path / "out").get_pipe("menu_ner").cfg["temperature"] == 2
