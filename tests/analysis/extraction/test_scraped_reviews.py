"""Text as it is scraped, with a rule in place of the model."""

import csv
import json

import pytest
import spacy

import plain_sentiment  # noqa: F401
from spacy_menuner.analysis.extraction import progress, run, stream
from spacy_menuner.analysis.extraction.tagged import tagged_column
from spacy_menuner.corpus.tokenizer import add_review_rules

NAMES = ["mac & cheese", "pizza", "fried cala", "cheeseca", "butter chicken", "momo", "pollo"]


@pytest.fixture(scope="module")
def nlp():
    nlp = add_review_rules(spacy.blank("en"))
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "MENU", "pattern": n} for n in NAMES])
    nlp.add_pipe("plain_sentiment")
    return nlp


@pytest.fixture
def extract(menuner, nlp, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "load_dish_pipeline", lambda _: nlp)

    def command(records, name, *options):
        (tmp_path / "in.json").write_text(json.dumps(records, indent=1))
        return menuner("extract", tmp_path / "in.json", tmp_path / name, *options)

    return command


@pytest.mark.parametrize(
    "text",
    [
        "Hi&#33;<br>The mac &amp; cheese was <b>cold</b>",
        "La pizza estaba fría (Translated by Google) The mac &amp; cheese was cold",
        "(Translated by Google) The mac &amp; cheese was cold (Original) La pizza estaba fría",
    ],
)
def test_offsets_point_into_the_users_text(nlp, text):
    [[dish]] = stream.stream_dishes(nlp, [text])
    [opinion] = dish["opinions"]
    assert (dish["text"], text[dish["start"] : dish["end"]]) == ("mac & cheese", "mac &amp; cheese")
    assert opinion["text"] == text[opinion["start"] : opinion["end"]] == "cold"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We had pizza and fried cala...", ["pizza"]),
        ("Save room for the cheeseca… More", []),
        ("We had the butter chicken...More", ["butter chicken"]),
        ("Try the momo...", ["momo"]),
        ("The fried cala... was good", ["fried cala"]),
    ],
)
def test_a_word_that_was_cut_short_is_no_dish(nlp, text, expected):
    [dishes] = stream.stream_dishes(nlp, [text])
    assert [dish["text"] for dish in dishes] == expected


def test_other_languages_are_counted_and_not_tagged(extract, tmp_path):
    records = [{"text": "El pollo estaba muy frío"}, {"text": "Great pizza"}, {"stars": 5}]
    said = extract(records, "out.jsonl")
    assert "1 mentions in 1 of 3 reviews\nReviews not tagged, as they are not English: 1." in said
    first, *rest = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert first == records[0] | {"dishes": [], "not_tagged": "not English"}
    assert not any("not_tagged" in record for record in rest)
    assert extract(records, "out.csv", "--any-language").endswith("in 2 of 3 reviews\n")


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv", "out.xlsx", "out.parquet"])
def test_an_output_shows_which_column_was_tagged(extract, tmp_path, name):
    records = [
        {"text": "pizza", "in": {"english": "pizza"}},
        {"text": "Pasta fría", "in": {"english": "- Cold mac &amp; cheese"}},
    ]
    extract(records, name, "--column", "english")
    assert tagged_column(tmp_path / name) == "in.english"
    assert tagged_column(tmp_path / "in.json") is None


def test_each_review_of_a_list_has_its_places_fields(extract, tmp_path):
    extract([{"title": "A", "reviews": [{"text": "pizza"}, {"text": "Good momo"}]}], "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["title"], row["reviews.text"], row["dish"]) for row in csv.DictReader(file)]
    assert rows == [("A", "pizza", "pizza"), ("A", "Good momo", "momo")]


def test_the_bar_moves_in_even_steps_whatever_the_lengths(extract, monkeypatch):
    steps = []
    monkeypatch.setattr(stream, "_BATCH_CHARACTERS", 2000)
    monkeypatch.setattr(progress.tqdm, "update", lambda bar, n: steps.append(n / bar.total))
    extract(["Good pizza. " * 40] * 50 + ["Good pizza. " * 5] * 400, "out.jsonl")
    assert sum(steps) == pytest.approx(1)
    assert max(steps) < 0.06
