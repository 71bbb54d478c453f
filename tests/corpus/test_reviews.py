import json
import re

import openpyxl
import pyarrow
import pytest
import smart_open
from pyarrow import parquet

from spacy_menuner.analysis.evaluation import benchmark
from spacy_menuner.corpus.overlap import Overlap
from spacy_menuner.corpus.reviews import ReviewSource
from spacy_menuner.corpus.tables.read import open_table
from spacy_menuner.corpus.text import normalise
from spacy_menuner.errors import InputError
from support import MARKED, write_corpus


def read(path, **options):
    return list(ReviewSource(path, **options).texts())


def write_records(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))


@pytest.mark.parametrize("compression", ["", ".gz", ".bz2", ".xz"])
@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".txt", "\ufeffGood crêpes\r\n\r\nBad dal"),
        (".jsonl", '{"text": "Good crêpes"}\n\n{"text": null}\n{"Text": "Bad dal"}\n'),
        (".ndjson", '{"text": "Good crêpes", "comments": "None"}\n{"text": "Bad dal"}'),
        (".csv", "id,Review\n1,Good crêpes\n2,\n3,Bad dal\n"),
        (".tsv", "id\tbody\n1\tGood crêpes\n2\tBad dal\n"),
    ],
)
def test_every_format_gives_the_same_reviews(tmp_path, suffix, text, compression):
    with smart_open.open(tmp_path / f"reviews{suffix}{compression}", "wb") as file:
        file.write(text.encode())
    (tmp_path / "SOURCE.md").write_text("not a review")
    assert read(tmp_path) == ["Good crêpes", "Bad dal"]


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
    reviews = tmp_path / f"{prefix}review.json"
    for source in (tmp_path, reviews):
        assert read(source) == ["a"]
        assert [row.fields for row in open_table(source)()] == [{"business_id": "a", "text": "a"}]
        assert ReviewSource(source).files() == [reviews, tmp_path / f"{prefix}business.json"]


def test_a_folder_may_mix_formats_and_hold_other_tables(tmp_path, capsys):
    parquet.write_table(pyarrow.table({"Avis": ["dal"]}), tmp_path / "a.parquet")
    book = openpyxl.Workbook()
    book.active.append(["avis"])
    book.active.append(["naan"])
    book.save(tmp_path / "b.xlsx")
    texts = {"c.csv": "id;avis\n1;pho", "d.txt": "rice", "places.csv": "name,city\nA,B"}
    for name, text in (texts | {"~$b.xlsx": "", "._c.csv": "", "notes.md": ""}).items():
        (tmp_path / name).write_text(text)
    assert read(tmp_path, column="avis") == ["dal", "naan", "pho", "rice"]
    assert re.match(r"Warning: left out .*places\.csv:1: no column", capsys.readouterr().err)
    assert [file.name for file in ReviewSource(tmp_path).files()] == ["a.parquet", "b.xlsx", *texts]


def test_a_folder_with_no_reviews_is_refused(tmp_path):
    with pytest.raises(InputError, match="the folder has no file of reviews"):
        read(tmp_path)
    (tmp_path / "places.csv").write_text("name,city\nA,B")
    with pytest.raises(InputError, match=r"places\.csv:1: no column of review text"):
        read(tmp_path)


@pytest.mark.parametrize("command", ["pretrain", "mine", "label", "vectors", "benchmark"])
def test_every_command_hands_on_its_column_and_sheet(
    command, menuner, bert, saved_pipeline, tmp_path, monkeypatch
):
    monkeypatch.setattr(benchmark, "in_new_process", lambda function, *rest: function(*rest))
    book, reviews = openpyxl.Workbook(), tmp_path / "reviews.xlsx"
    book.active.append(["text"])
    book.create_sheet("May").append(["id", "note"])
    book.save(reviews)
    corpus, output = write_corpus(tmp_path / "train.spacy", MARKED), tmp_path / "out.spacy"
    arguments = {
        "pretrain": [reviews, tmp_path / "out", "--encoder", bert],
        "mine": [reviews, corpus, output],
        "label": [reviews, output, "--model", saved_pipeline],
        "vectors": [corpus, tmp_path / "out", "--text", reviews],
        "benchmark": [reviews, "--model", saved_pipeline],
    }
    with pytest.raises(SystemExit, match=r"no column named 'avis'.*'id', 'note'"):
        menuner(command, *arguments[command], "--column", "avis", "--sheet", "may")


def test_another_column_is_another_run(menuner, bert, tmp_path):
    rows = [f"We had dal {n % 20} times. It was good.,Pho {n} was hot. We left." for n in range(30)]
    (tmp_path / "reviews.csv").write_text("\n".join(["first,second", *rows]))
    command = ["pretrain", tmp_path / "reviews.csv", tmp_path / "out", "--encoder", bert]
    command += ["--steps", 1, "--max-length", 16, "--batch-size", 2]
    assert "on 20 reviews" in menuner(*command, "--column", "first")
    assert "on 30 reviews" in menuner(*command, "--column", "second")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("r.jsonl", '{"text": "a"}\n{"text": \n', "r.jsonl:2: expected one JSON object"),
        ("r.jsonl", '{"avis": "a"}\n', "r.jsonl:1: no column of review text"),
        ("r.txt", '{"text": "a"}\n', "r.txt:1: this is JSON"),
        ("r.txt.gz", "not compressed", "cannot be read"),
        ("review.json", '{"business_id": "a", "text": "a"}', "business.json must be beside"),
        ("r.pdf", "", "not a file of reviews"),
    ],
)
def test_bad_input_is_named(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        read(tmp_path / name)


def test_whitespace_and_unicode_are_normalised():
    assert normalise(" cre\u0302pe\u200b\u00a0\n“ok” ") == 'crêpe "ok"'


def test_overlap_sees_through_case_spacing_and_extra_words():
    overlap = Overlap(["I did n't like the dal that they served us", "Great naan!"])
    assert "great  NAAN" in overlap
    assert "Well, did n't like the dal that they served." in overlap
    assert "Great naan and rice" not in overlap
