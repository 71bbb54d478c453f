import json

import pytest
import spacy

from spacy_menuner.analysis.evaluation.error_page import find_mistakes, render_error_page
from spacy_menuner.analysis.evaluation.run import Evaluation
from spacy_menuner.analysis.evaluation.scores import Comparison, Mention, compare, score
from spacy_menuner.corpus.docbin import write_docs
from support import make_examples


def references(*marked):
    return [example.reference for example in make_examples(spacy.blank("en"), marked)]


def test_scores_are_exact_span_and_unseen_ignores_case():
    nlp = spacy.blank("en")
    patterns = [{"label": "MENU", "pattern": name} for name in ("Dal", "naan", "pho")]
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    comparisons = compare(nlp, references("[Dal] and [garlic naan]", "[pho], [rice], [tea]"))
    scores = score(comparisons, seen={"dal"})
    assert [scores[key] for key in ("precision", "recall", "f1", "unseen_recall")] == pytest.approx(
        [2 / 3, 2 / 5, 1 / 2, 1 / 4]
    )


def test_gold_tokens_are_not_handed_to_the_pipeline():
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "MENU", "pattern": "dal"}])
    words, spaces, tags = ["dal", "icious"], [False, False], ["B-MENU", "O"]
    reference = spacy.tokens.Doc(nlp.vocab, words, spaces, ents=tags)
    assert score(compare(nlp, [reference]), None)["recall"] == 0


def test_another_letter_case_keeps_the_offsets():
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "MENU", "pattern": "DAL"}])
    assert score(compare(nlp, references("Süß [dal]"), str.upper), None)["f1"] == pytest.approx(1)


def test_mistakes_are_sorted_by_kind_and_reviews_stay_text():
    gold = {Mention(0, 3, "A"), Mention(4, 7, "A"), Mention(8, 11, "A")}
    found = dict.fromkeys([Mention(0, 2, "A"), Mention(4, 7, "B"), Mention(12, 15, "A")], 0.5)
    comparison = Comparison("dal pho tea <b> & <script>", gold, found)
    kinds = [mistake.kind for mistake in find_mistakes(comparison)]
    assert kinds == ["Wrong boundary", "Wrong label", "Missed", "Not in the gold labels"]
    page = render_error_page({"dev": Evaluation([comparison], [], [])}, None)
    assert "<mark>&lt;b&gt;</mark> &amp; &lt;script&gt;" in page
    assert "<script>" not in page


def test_context_that_is_cut_ends_in_an_ellipsis():
    def shown(margin):
        text = "a" * margin + "dal" + "b" * margin
        (mistake,) = find_mistakes(Comparison(text, {Mention(margin, margin + 3, "MENU")}, {}))
        return "".join(stretch.text for stretch in mistake.gold[0].stretches)

    assert shown(80) == "a" * 80 + "dal" + "b" * 80
    assert shown(81) == f"…{shown(80)}…"


def test_the_command_writes_scores_and_errors(saved_pipeline, tmp_path, menuner):
    corpus, scores, page = (tmp_path / name for name in ("dev.spacy", "dev.json", "dev.html"))
    write_docs(corpus, references("Try the [mango lassi]!", "The chicken tikka masala was cold."))
    options = ["--output", scores, "--errors", page, "--reliability", tmp_path / "dev.svg"]
    output = menuner("evaluate", saved_pipeline, corpus, *options)
    assert "Reliability on dev.spacy" in (tmp_path / "dev.svg").read_text()
    assert "P 50.00, R 100.00, F1 66.67" in output
    assert json.loads(scores.read_text())["precision"] == 0.5
    assert "<mark>chicken tikka masala</mark>" in page.read_text()


def test_only_the_components_labels_are_scored(saved_pipeline):
    nlp = spacy.load(saved_pipeline)
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "PERSON", "pattern": "son"}])
    gold = references("My son only [ate|VERB] [tacos] and [rice].")
    assert score(compare(nlp, gold), None)["f1"] == pytest.approx(1)
    with pytest.raises(ValueError, match="the corpus has the labels"):
        compare(nlp, references("Try the [mango lassi|DRINK]!"))
