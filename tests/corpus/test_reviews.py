import json

import pytest
import smart_open

from spacy_menuner.corpus.overlap import Overlap
from spacy_menuner.corpus.reviews import read_reviews
from spacy_menuner.corpus.text import normalise
from spacy_menuner.errors import InputError


def write_records(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))


@pytest.mark.parametrize("compression", ["", ".gz", ".bz2", ".xz"])
@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".txt", "\ufeffGood crêpes\r\n\r\nBad dal"),
        (".jsonl", '{"text": "Good crêpes"}\n\n{"text": null}\n{"Text": "Bad dal"}\n'),
    ],
)
def test_every_format_gives_the_same_reviews(tmp_path, suffix, text, compression):
    with smart_open.open(tmp_path / f"reviews{suffix}{compression}", "wb") as file:
        file.write(text.encode())
    (tmp_path / "SOURCE.md").write_text("not a review")
    assert list(read_reviews(tmp_path)) == ["Good crêpes", "Bad dal"]


@pytest.mark.parametrize(
    ("prefix", "categories"),
    [("yelp_academic_dataset_", "Thai, Restaurants"), ("", ["Thai", "Restaurants"])],
)
def test_yelp_is_filtered_to_restaurants(tmp_path, prefix, categories):
    kinds = {"a": categories, "b": "Restaurant Supplies", "c": None}
    businesses = [{"business_id": key, "categories": kind} for key, kind in kinds.items()]
    write_records(tmp_path / f"{prefix}business.json", businesses)
    write_records(tmp_path / f"{prefix}review.json", [{"business_id": k, "text": k} for k in kinds])
    write_records(tmp_path / f"{prefix}user.json", [{"name": "no text"}])
    assert list(read_reviews(tmp_path)) == ["a"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("r.jsonl", '{"text": "a"}\n{"text": \n', "r.jsonl:2: expected one JSON object"),
        ("r.jsonl", '{"body": "a"}\n', "r.jsonl:1: expected a field 'text'"),
        ("r.txt", '{"text": "a"}\n', "r.txt:1: this is JSON"),
        ("r.txt.gz", "not compressed", "cannot be read"),
        ("review.json", '{"business_id": "a", "text": "a"}', "business.json must be beside"),
        ("r.pdf", "", "not a file of reviews"),
    ],
)
def test_bad_input_is_named(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        list(read_reviews(tmp_path / name))


def test_whitespace_and_unicode_are_normalised():
    assert normalise(" cre\u0302pe\u200b\u00a0\n“ok” ") == 'crêpe "ok"'


def test_overlap_sees_through_case_spacing_and_extra_words():
    overlap = Overlap(["I did n't like the dal that they served us", "Great naan!"])
    assert "great  NAAN" in overlap
    assert "Well, did n't like the dal that they served." in overlap
    assert "Great naan and rice" not in overlap
