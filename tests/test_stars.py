import runpy

import spacy

import plain_sentiment  # noqa: F401
from spacy_menuner.corpus.docbin import write_docs
from spacy_menuner.corpus.gold import Target, set_targets
from support import ROOT

REVIEWS = [
    ("dal was great", "positive", ["4"]),
    ("dal was cold", "negative", ["5"]),
    ("dal it was", "neutral", ["3.5"]),
    ("dal was slow", "negative", ["2", "1"]),
    ("dal again", "neutral", ["1", "5"]),
    ("dal unrated", "neutral", [""]),
]


def test_the_stars_and_a_pipeline_are_scored_on_the_same_dishes(tmp_path, capsys):
    nlp = spacy.blank("en")
    docs = [nlp(text) for text, _, _ in REVIEWS]
    for doc, (_, polarity, _) in zip(docs, REVIEWS, strict=True):
        set_targets(doc, [Target(0, 3, polarity)])
    write_docs(tmp_path / "gold.spacy", docs)
    rows = [f"{text} ,{stars}" for text, _, ratings in REVIEWS for stars in ratings]
    (tmp_path / "reviews.csv").write_text("\n".join(["text,stars", *rows]))
    nlp.add_pipe("plain_sentiment")
    nlp.to_disk(tmp_path / "model")
    main = runpy.run_path(ROOT / "benchmarks/stars.py")["main"]
    main(tmp_path / "gold.spacy", [tmp_path / "reviews.csv"], str(tmp_path / "model"))
    said = capsys.readouterr().out
    assert "the stars: accuracy 75.0 (3 of 4)" in said
    assert "given the dish: accuracy 100.0 (4 of 4)" in said
