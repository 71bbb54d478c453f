"""What counts as a dish is the same in every command."""

import json

import pytest
import spacy
from pyarrow import parquet
from spacy.tokens import Span

from spacy_menuner.analysis.extraction.dishes import dishes_in
from spacy_menuner.corpus.convert import convert
from support import found, model_config, names, scores, train_pipeline

TEXT = "My son only ate tacos and rice."


@pytest.fixture(scope="module")
def ruled(saved_pipeline, tmp_path_factory):
    """A rule finds one of the two dishes, and a person."""
    nlp = spacy.load(saved_pipeline)
    patterns = [{"label": "MENU", "pattern": "tacos"}, {"label": "PER", "pattern": "son"}]
    nlp.add_pipe("entity_ruler", before="menu_ner").add_patterns(patterns)
    folder = tmp_path_factory.mktemp("ruled")
    nlp.to_disk(folder)
    return folder


@pytest.fixture
def source(tmp_path):
    (tmp_path / "in.txt").write_text(TEXT)
    return tmp_path / "in.txt"


def test_a_rulers_dish_has_no_score_and_passes_any_minimum(menuner, ruled, source, tmp_path):
    for name in ("out.jsonl", "out.parquet", "out.csv", "out.xlsx"):
        menuner("extract", source, tmp_path / name, "--model", ruled, "--min-score", 0.5)
        menuner("report", tmp_path / name, tmp_path / "report.html", "--min-score", 1)
        assert "taco,1,tacos" in (tmp_path / "report.csv").read_text()
    tacos, rice = json.loads((tmp_path / "out.jsonl").read_text())["dishes"]
    assert list(tacos.values())[:8] == ["tacos", 16, 21, "MENU", None, None, None, []]
    table = parquet.read_table(tmp_path / "out.parquet")
    assert table["dish_score"].to_pylist() == [None, rice["score"]]
    assert [(field.name, str(field.type)) for field in table.schema][1:10] == [
        ("review_number", "int64"),
        ("dish", "string"),
        ("dish_start", "int64"),
        ("dish_end", "int64"),
        ("dish_label", "string"),
        ("dish_score", "double"),
        ("dish_sentiment", "string"),
        ("dish_sentiment_score", "double"),
        ("dish_opinions", "string"),
    ]


def test_tag_and_preannotate_give_the_same_dishes(menuner, ruled, source, tmp_path):
    tacos, rice = menuner("tag", TEXT, "--model", ruled).splitlines()
    assert tacos.split("\t") == ["tacos", "MENU", "", "", "", "", "taco", "taco", "dish"]
    assert rice.startswith("rice\tMENU\t")
    menuner("preannotate", source, tmp_path / "out.tsv", "--model", ruled)
    assert [names(doc) for doc in convert(tmp_path / "out.tsv").docs] == [["tacos", "rice"]]


def test_a_relabelled_span_is_no_dish(nlp):
    doc = nlp(TEXT)
    tacos, rice = doc.ents
    doc.ents = [tacos, Span(doc, rice.start, rice.end, "PER")]
    assert [dish["text"] for dish in dishes_in(doc)] == ["tacos"]


def test_a_pipeline_of_another_domain_gives_its_own_label(menuner, bert, source, tmp_path):
    marked = ["My son only ate [tacos|ASPECT] and [rice|ASPECT]."]
    train_pipeline(model_config(bert), marked, steps=25).to_disk(tmp_path / "model")
    menuner("extract", source, tmp_path / "out.jsonl", "--model", tmp_path / "model")
    said = menuner("report", tmp_path / "out.jsonl", tmp_path / "report.html")
    assert "rice, 1; tacos, 1\n\nThe mentions ranked are those labelled ASPECT." in said


def test_preannotations_read_back_least_certain_first(menuner, saved_pipeline, nlp, tmp_path):
    texts = ["We will not be back.", "Try the mango lassi!", "😍 slow  tacos\nroom rice naan"]
    source, output = tmp_path / "in.jsonl", tmp_path / "out.tsv"
    source.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    menuner("preannotate", source, output, "--model", saved_pipeline)
    expected = sorted(nlp.pipe(texts), key=lambda doc: min(scores(doc), default=2))
    assert [doc.text for doc in expected] != texts
    assert [(d.text, found(d)) for d in convert(output).docs] == [
        (d.text, found(d)) for d in expected
    ]


def test_preannotations_are_replaced_until_they_are_corrected(menuner, ruled, source, tmp_path):
    output = tmp_path / "out.tsv"
    menuner("preannotate", source, output, "--model", ruled)
    source.write_text("Try the mango lassi!")
    menuner("preannotate", source, output, "--model", ruled)
    assert "lassi" in output.read_text()
    corrected = output.read_text().replace("MENU", "SIDE")
    for path in (output, tmp_path / "exported.tsv"):
        path.write_text(corrected)
        with pytest.raises(SystemExit, match="may hold corrections"):
            menuner("preannotate", source, path, "--model", "is not loaded")
        assert path.read_text() == corrected
