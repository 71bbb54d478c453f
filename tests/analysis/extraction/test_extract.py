import csv
import json

import openpyxl
import pytest
import spacy
from pyarrow import parquet

from spacy_menuner.analysis.extraction import stream
from support import TEXTS, scores

CSV = "id,text,note\n007,Try the mango lassi!,=1+1\n8,,\n9,My son only ate tacos and rice.,\n"


@pytest.fixture
def extract(menuner, saved_pipeline, tmp_path):
    def command(name, *options, source="in.csv", content=CSV):
        (tmp_path / source).write_text(content)
        menuner("extract", tmp_path / source, tmp_path / name, "--model", saved_pipeline, *options)
        return tmp_path / name

    return command


def records(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_json_lines_keep_every_row_and_field(extract, nlp):
    first, empty, last = records(extract("out.jsonl"))
    (score,) = scores(nlp(first["text"]))
    dish = {"text": "mango lassi", "start": 8, "end": 19, "label": "MENU"}
    dish["score"] = pytest.approx(score, abs=1e-4)
    assert [{key: found[key] for key in dish} for found in first.pop("dishes")] == [dish]
    assert first == {"id": "007", "text": "Try the mango lassi!", "note": "=1+1"}
    assert empty == {"id": "8", "text": "", "note": "", "dishes": []}
    assert [dish["text"] for dish in last["dishes"]] == ["tacos", "rice"]


def test_json_input_is_copied_to_the_letter(extract):
    fields = '{"price":1.10, "text": "\\ud83d We will not be back."'
    output = extract("out.jsonl", source="in.jsonl", content=fields + "}")
    assert output.read_text().startswith(fields + ', "dishes": [')


def test_tables_have_a_row_a_mention_and_no_formula(extract):
    with extract("out.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["id"], row["note"], row["dish"]) for row in csv.DictReader(file)]
    assert rows == [("007", "'=1+1", "mango lassi"), ("9", "", "tacos"), ("9", "", "rice")]
    sheet = openpyxl.load_workbook(extract("out.xlsx")).active
    assert [(sheet[at].value, sheet[at].data_type) for at in ("A2", "C2")] == [
        ("007", "s"),
        ("=1+1", "s"),
    ]
    table = parquet.read_table(extract("out.parquet")).to_pydict()
    assert (table["review_number"], table["dish_start"]) == ([1, 3, 3], [8, 16, 26])


def test_the_minimum_score(extract):
    content = "\n".join([*TEXTS, "loved rice naan the cold tacos", "pho room slow dal"])

    def all_scores(*options):
        rows = records(extract("out.jsonl", *options, source="in.txt", content=content))
        return sorted(dish["score"] for row in rows for dish in row["dishes"])

    lowest, *_, highest = everything = all_scores()
    middle = (lowest + highest) / 2
    assert lowest < highest
    assert all_scores("--min-score", middle) == [s for s in everything if s >= middle]


def test_processes_give_the_same_file(extract):
    assert records(extract("two.jsonl", "--processes", 2)) == records(extract("one.jsonl"))


@pytest.mark.parametrize("processes", [1, 2])
def test_a_long_stream_keeps_no_new_word(nlp, saved_pipeline, monkeypatch, processes):
    monkeypatch.setattr(stream, "_MAX_BATCH_CHARACTERS", 120)
    monkeypatch.setattr(stream, "_KEPT_WORDS", len(nlp.vocab))
    nlp.batch_size = 4
    texts = [f"Try the mango lassi at P{processes}x{n}!" for n in range(24)]
    results = stream.stream_dishes(nlp, texts, processes=processes)
    assert [[dish["text"] for dish in dishes] for dishes in results] == [
        [entity.text for entity in doc.ents] for doc in spacy.load(saved_pipeline).pipe(texts)
    ]
    assert not any(f"P{processes}x{n}" in nlp.vocab.strings for n in range(8, 24))


def test_many_short_streams_keep_no_new_word(nlp, monkeypatch):
    monkeypatch.setattr(stream, "_KEPT_WORDS", len(nlp.vocab))
    for n in range(3):
        list(stream.stream_dishes(nlp, [f"Try the naan at No{n}!"]))
    assert [f"No{n}" in nlp.vocab.strings for n in range(3)] == [True, False, False]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("out.jsonl", CSV + "10," + "a" * 32_768, r"in\.csv:5: .* the limit is 32,767"),
        ("out.jsonl", "text,dishes\na,b", "adds a column 'dishes'"),
        ("out.jsonl", "id,text\n", "no review"),
        ("in.csv", CSV, "would replace the input"),
        ("out.xls", CSV, "must end in"),
        ("out.xlsx", CSV + "10,pho," + "a" * 32_768, r"in\.csv:5: 'note' is over the 32,767"),
    ],
    ids=["long", "clash", "empty", "same file", "suffix", "cell"],
)
def test_refusals_write_nothing(extract, tmp_path, name, content, message):
    with pytest.raises(SystemExit, match=message):
        extract(name, content=content)
    assert [path.read_text() for path in tmp_path.iterdir()] == [content]
