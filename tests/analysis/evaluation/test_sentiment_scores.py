import json

import pytest
import spacy

import plain_sentiment
from spacy_menuner.analysis.evaluation.run import evaluate, score_pipeline
from spacy_menuner.corpus import loading
from spacy_menuner.corpus.docbin import write_docs
from spacy_menuner.corpus.gold import Target, set_targets
from spacy_menuner.runtime.questions import UNJUDGED

# Each text's target, its polarity and its opinion words; and what the rule says of it.
GOLD = [
    ("The dal was great.", "dal", "positive", ["great"]),  # positive: great
    ("We had dal. It was cold.", "dal", "negative", ["cold"]),  # negative: cold
    ("We had dal. Awful <b>", "dal", "negative", ["Awful"]),  # neutral
    ("The pho was not great.", "pho", "negative", ["not great"]),  # positive: great; never found
    ("We had dal. Slow night.", "dal", None, []),  # negative: Slow
    ("We had dal.", "dal", "neutral", None),  # neutral
]


@pytest.fixture
def ruled(monkeypatch):
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "MENU", "pattern": "dal"}])
    nlp.add_pipe("plain_sentiment")
    monkeypatch.setattr(loading, "load_pipeline", lambda *_: nlp)
    return nlp


def references(nlp, label):
    docs = []
    for text, name, polarity, opinions in GOLD:
        doc = nlp.make_doc(text)
        marked = [name, *(opinions or [])]
        target, *words = [(text.index(w), text.index(w) + len(w)) for w in marked]
        if label:
            doc.ents = [doc.char_span(*target, label)]
        set_targets(doc, [Target(*target, polarity, None if opinions is None else tuple(words))])
        docs.append(doc)
    return docs


def test_each_score_counts_only_the_targets_that_know_its_layer(ruled):
    scores = score_pipeline(ruled, references(ruled, "MENU"))
    assert scores["recall"] == pytest.approx(5 / 6)
    sentiment = scores["sentiment"]
    assert [sentiment[key] for key in ("targets", "accuracy", "macro_f1")] == pytest.approx(
        [5, 3 / 5, (2 / 3 + 1 / 2 + 2 / 3) / 3]
    )
    assert sentiment["recall"] == {"positive": 1, "negative": 1 / 3, "neutral": 1}
    assert sentiment["calibration_error"] == pytest.approx(3 / 5 * (0.875 - 2 / 3))
    assert sentiment["opinions"] == pytest.approx(
        {"precision": 0.5, "recall": 0.5, "f1": 0.5, "targets": 5}
    )
    assert sentiment["end_to_end"] == {
        "accuracy": 3 / 4,
        "dishes": 4,
        "other_sentence_accuracy": 1 / 2,
        "other_sentence_dishes": 2,
    }


@pytest.mark.parametrize("label", ["ASPECT", None])
def test_a_corpus_with_no_dishes_runs_the_judge_alone(ruled, label, monkeypatch):
    monkeypatch.setattr(ruled, "pipe", None)
    scores = score_pipeline(ruled, references(ruled, label))
    assert list(scores) == ["sentiment"]
    assert (scores["sentiment"]["accuracy"], scores["sentiment"]["end_to_end"]) == (3 / 5, None)


def test_a_pipeline_without_the_component_scores_names_alone(ruled):
    ruled.remove_pipe("plain_sentiment")
    assert "sentiment" not in score_pipeline(ruled, references(ruled, "MENU"))
    with pytest.raises(ValueError, match="nothing can be scored"):
        score_pipeline(ruled, references(ruled, None))


def test_no_answer_is_a_wrong_answer(ruled, monkeypatch):
    monkeypatch.setattr(plain_sentiment, "_verdict", lambda *_: UNJUDGED)
    scores = score_pipeline(ruled, references(ruled, None))["sentiment"]
    assert (scores["targets"], scores["accuracy"], scores["macro_f1"]) == (5, 0, 0)


def test_the_judge_gets_the_raw_text_in_the_case_asked_for(ruled):
    words, spaces = ["dal", "icious", "great"], [False, True, False]
    reference = spacy.tokens.Doc(ruled.vocab, words, spaces)
    set_targets(reference, [Target(0, 3, "positive")])
    (judged,) = evaluate(ruled, [reference], str.upper).given
    assert (judged.text, judged.opinions) == ("DALICIOUS GREAT", {(10, 15)})


def test_the_command_takes_a_folder_and_lists_the_errors(ruled, menuner, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, label in {"a-dev": "MENU", "b-test": "ASPECT", "b-train": "ASPECT"}.items():
        write_docs(tmp_path / f"gold/{name}.spacy", references(ruled, label))
    said = menuner("evaluate", "model", "gold", "--output", "out.json", "--errors", "out.html")
    assert "gold/b-test.spacy: polarity of 5 gold targets: accuracy 60.00, macro F1 61.11" in said
    assert "accuracy 75.00; 50.00 on the 2 with their opinion in another sentence" in said
    scores = json.loads((tmp_path / "out.json").read_text())
    assert list(scores) == ["gold/a-dev.spacy", "gold/b-test.spacy"]
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert page.count("Wrong polarity (2)") == page.count("Other opinion words (1)") == 2
    assert "<mark>dal</mark>. <u>Awful</u> &lt;b&gt;" in page
    assert "was not <u>great</u>.\n      <small>positive, score 0.88" in page
