"""What the release saved still opens, with the same answers. make_saved.py made the files."""

import csv
import json
from pathlib import Path

import pytest
import spacy
from spacy.vocab import Vocab

from spacy_menuner.corpus.docbin import read_docs
from support import MARKED, found, scores, write_corpus

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "expected.json").read_text(encoding="utf-8"))
REVIEWS, CORPUS = EXPECTED.pop("reviews"), EXPECTED.pop("corpus")


def assert_answers(nlp, name):
    # The paper's model leaves its precision to the machine.
    tolerance = 0.02 if name == "paper" else 1e-3
    for doc, expected in zip(nlp.pipe(REVIEWS), EXPECTED[name], strict=True):
        assert found(doc) == [tuple(entity[:3]) for entity in expected]
        assert scores(doc) == pytest.approx([entity[3] for entity in expected], abs=tolerance)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_pipeline_gives_the_same_answers_also_once_saved_again(name, release, tmp_path):
    nlp = spacy.load(release / name)
    assert_answers(nlp, name)
    nlp.to_disk(tmp_path)
    assert_answers(spacy.load(tmp_path), name)


def test_optimize_makes_the_same_int8_pipeline(release, menuner, tmp_path):
    dev = write_corpus(tmp_path / "dev.spacy", MARKED)
    menuner("optimize", release / "float", dev, tmp_path / "int8")
    assert_answers(spacy.load(tmp_path / "int8"), "int8")


def test_optimize_takes_the_papers_model(release, menuner, tmp_path):
    dev = write_corpus(tmp_path / "dev.spacy", MARKED)
    menuner("optimize", release / "paper", dev, tmp_path / "int8")
    nlp = spacy.load(tmp_path / "int8")
    assert nlp.get_pipe("menu_ner").has_block("int8_encoder")
    assert found(nlp(REVIEWS[0])) == [tuple(entity[:3]) for entity in EXPECTED["paper"][0]]


def test_a_corpus_is_read_whole(release):
    docs = read_docs(release / "corpus.spacy", Vocab())
    assert [len(docs), sum(map(len, docs)), sum(len(doc.ents) for doc in docs)] == CORPUS


def test_a_teachers_corpus_still_teaches(release, menuner, bert, tmp_path):
    gold = write_corpus(tmp_path / "gold.spacy", MARKED[:1])
    options = "--encoder", bert, "--extra", release / "labelled.spacy"
    assert "1 steps" in menuner("finetune", gold, tmp_path / "tuned", *options)


def test_extract_writes_the_same_dishes(release, menuner, tmp_path):
    menuner("extract", release / "reviews.csv", tmp_path / "d.jsonl", "--model", release / "int8")
    old, new = (
        list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
        for path in (release / "dishes.jsonl", tmp_path / "d.jsonl")
    )
    for was, now in zip(old, new, strict=True):
        for dish, other in zip(was.pop("dishes"), now.pop("dishes"), strict=True):
            assert {key: other[key] for key in dish} == pytest.approx(dish, abs=1e-3)
        assert now == was


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "tsv", "xlsx", "parquet"])
def test_report_reads_what_extract_wrote(suffix, release, menuner, tmp_path):
    options = "--by", "restaurant", "--rating", "stars"
    menuner("report", release / f"dishes.{suffix}", tmp_path / "report.html", *options)
    with (tmp_path / "report.csv").open(encoding="utf-8-sig", newline="") as file:
        counts = {row["spellings"]: int(row["reviews"]) for row in csv.DictReader(file)}
    mentioned = [
        {review[start:end].lower() for start, end, *_ in entities}
        for review, entities in zip(REVIEWS, EXPECTED["int8"], strict=True)
    ]
    assert counts == {
        name: sum(name in names for names in mentioned) for name in set().union(*mentioned)
    }
