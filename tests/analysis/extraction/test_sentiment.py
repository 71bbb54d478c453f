"""What is said of a dish reaches every output."""

import json

import pytest
import spacy

import plain_sentiment  # noqa: F401
from spacy_menuner.analysis.extraction import run
from spacy_menuner.corpus import loading
from spacy_menuner.corpus.tables.read import open_table

TEXT = "😍 The dal was cold and slow. We had rice."


@pytest.fixture(autouse=True)
def ruled(monkeypatch):
    nlp = spacy.blank("en")
    patterns = [{"label": "MENU", "pattern": name} for name in ("dal", "rice")]
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    nlp.add_pipe("plain_sentiment")
    monkeypatch.setattr(loading, "load_pipeline", lambda _: nlp)
    monkeypatch.setattr(run, "load_dish_pipeline", lambda _: nlp)


@pytest.fixture
def source(tmp_path):
    # Many exports have a sentiment of their own.
    (tmp_path / "in.csv").write_text(f"text,sentiment\n{TEXT},1\n", encoding="utf-8")
    return tmp_path / "in.csv"


def test_json_lines_give_the_opinions_with_their_offsets(menuner, source, tmp_path):
    menuner("extract", source, tmp_path / "out.jsonl")
    dal, rice = json.loads((tmp_path / "out.jsonl").read_text(encoding="utf-8"))["dishes"]
    assert (dal["sentiment"], dal["sentiment_score"]) == ("negative", 0.875)
    assert dal["opinions"] == [
        {"text": "cold", "start": 14, "end": 18},
        {"text": "slow", "start": 23, "end": 27},
    ]
    assert (rice["sentiment"], rice["opinions"]) == ("neutral", [])


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "parquet"])
def test_a_table_has_the_opinions_in_one_cell(menuner, source, tmp_path, suffix):
    menuner("extract", source, tmp_path / f"out.{suffix}")
    rows = [row.fields for row in open_table(tmp_path / f"out.{suffix}", "text")()]
    assert [
        (row["dish_sentiment"], float(row["dish_sentiment_score"]), row["dish_opinions"] or "")
        for row in rows
    ] == [("negative", 0.875, "cold; slow"), ("neutral", 0.5, "")]


def test_tag_prints_them(menuner):
    dal, rice = (line.split("\t") for line in menuner("tag", TEXT).splitlines())
    assert dal[:6] == ["dal", "MENU", "", "negative", "0.88", "cold; slow"]
    assert rice[:5] == ["rice", "MENU", "", "neutral", "0.50"]


def test_a_checkpoint_with_fewer_fields_is_not_resumed(menuner, source, tmp_path, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(run, "FIELDS", run.FIELDS[:5])
        earlier.setattr(run, "remove_checkpoints", lambda _: None)
        menuner("extract", source, tmp_path / "out.jsonl")
    assert list(tmp_path.glob("*.checkpoint"))
    assert "Resuming" not in menuner("extract", source, tmp_path / "out.jsonl")
    assert not list(tmp_path.glob("*.checkpoint"))
