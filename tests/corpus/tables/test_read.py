import gzip

import pyarrow
import pytest
from pyarrow import parquet

from spacy_menuner.corpus.tables.read import open_table
from spacy_menuner.errors import InputError

ROWS = [{"id": "007", "Review": 'Good, "hot"\npho; yes'}, {"id": "8", "Review": ""}]
CSV = 'id,Review\n007,"Good, ""hot""\npho; yes"\n8,\n'


def read(path, content=None, **options):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [row.fields | {row.text_column: row.text} for row in open_table(path, **options)()]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", CSV),
        ("a.CSV", '\ufeffid;Review\r\n007;"Good, ""hot""\npho; yes"\r\n;\r\n8;\r\n'),
        ("a.csv", "Our reviews, May\n\n" + CSV + "\n\n"),
        ("a.csv", 'id, Review\n007, "Good, ""hot""\npho; yes"\n8, \n'),
        ("a.csv", '"id"; "Review"\n"007"; "Good, ""hot""\npho; yes"\n"8"; ""\n'),
        ("a.csv", 'May,,\n,id,Review\n,007,"Good, ""hot""\npho; yes"\n,8,\n'),
        ("a.csv", CSV.replace("8,", "\ufeffid,Review\n8,")),
        ("a.tsv", 'id\tReview\n007\t"Good, ""hot""\npho; yes"\n8\n'),
        ("a.csv.gz", gzip.compress(CSV.encode(), mtime=0)),
        (
            "a.jsonl",
            '{"id": "007", "Review": "Good, \\"hot\\"\\npho; yes"}\n\n{"id": "8", "Review": null}',
        ),
        ("a.jsonl", '{"id": "007", "Review": "Good, \\"hot\\"\\npho; yes"}\n{"id": "8"}'),
    ],
)
def test_files_as_people_save_them(tmp_path, name, content):
    assert read(tmp_path / name, content) == ROWS


def test_parquet(tmp_path):
    parquet.write_table(pyarrow.Table.from_pylist(ROWS), tmp_path / "a.parquet")
    assert read(tmp_path / "a.parquet") == ROWS


def test_unquoted_tsv_may_start_a_review_with_a_quote(tmp_path):
    assert read(tmp_path / "a.tsv", 'id\ttext\n1\t"Best" pho\n')[0]["text"] == '"Best" pho'


def test_an_unusual_column_is_named_in_any_case(tmp_path):
    with pytest.raises(InputError, match="name one with --column: 'id', 'Avis'"):
        read(tmp_path / "a.csv", "id,Avis\n1,pho\n")
    assert read(tmp_path / "a.csv", column="avis") == [{"id": "1", "Avis": "pho"}]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,text\n1,pho\n2,pho, rice\n", r"a\.csv:3: expected 2 cells"),
        ("a.csv", 'id,text\n1,"pho\n2,rice\n', r"a\.csv:2: a quote"),
        ("a.csv", "text,Review\na,b\n", "more than one column"),
        ("a.csv", "id,text\n1,crêpe\n".encode("latin-1"), r"a\.csv:2: not UTF-8"),
        ("a.csv", "", "empty"),
        ("a.jsonl", '{"text": "pho"}\n{"text": \n', r"a\.jsonl:2: expected one JSON object"),
        ("a.jsonl", '{"text": "a"}\n{"body": "b"}', r"a\.jsonl:2: this line lacks 'text'"),
        ("a.jsonl", '{"text": ["a"]}', "expected text in 'text'"),
        ("a.csv", 'id,text\n1, "dal, naan"\n', r"a\.csv:2: .* remove the space before the quote"),
        ("a.csv", "text,a,a\n", "two columns are named 'a'"),
        ("a.csv", "id,text\n1,pho".encode("utf-16-le"), r"a\.csv:1: the line holds a NUL"),
        ("a.txt", "dal\npho\0", r"a\.txt:2: the line holds a NUL"),
        ("a.xlsx", "text", "not an xlsx workbook"),
        ("a.parquet", "text", "cannot be read as Parquet"),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path / name, content)


def test_a_space_that_starts_a_review_is_kept(tmp_path):
    assert read(tmp_path / "a.csv", "id,text\n1, dal\n") == [{"id": "1", "text": " dal"}]


def test_a_late_note_in_the_margin_is_kept(tmp_path):
    rows = read(tmp_path / "a.csv", ",id,text\n" + ",1,dal\n" * 30 + "check,2,pho\n")
    assert rows[-2:] == [
        {"id": "1", "text": "dal"},
        {"column 1": "check", "id": "2", "text": "pho"},
    ]


def test_a_table_may_hold_a_nul(tmp_path):
    assert read(tmp_path / "a.csv", "id,text\n1,dal\0\n") == [{"id": "1", "text": "dal\0"}]


@pytest.mark.parametrize("column", [None, "comment"])
def test_any_line_may_lack_its_review(tmp_path, column):
    path = tmp_path / "a.jsonl"
    path.write_text('{"id": 1}\n{"comment": "dal"}\n{}\n{"Comment": "pho"}')
    assert [(row.text, row.json) for row in open_table(path, column)()] == [
        ("", '{"id": 1}'),
        ("dal", '{"comment": "dal"}'),
        ("", None),
        ("pho", '{"Comment": "pho"}'),
    ]
    assert read(path, column=column)[-1] == {"comment": "pho"}


def test_a_folders_text_column_replaces_no_other(tmp_path):
    (tmp_path / "a.csv").write_text("comments\ndal")
    (tmp_path / "b.jsonl").write_text('{"text": "pho", "comments": 2}')
    with pytest.raises(InputError, match=r"b\.jsonl:1: the review is in 'text', but earlier"):
        read(tmp_path)


@pytest.mark.parametrize(
    ("value", "message"),
    [
        *(("[" * n + "]" * n, "nested past the limit of 100") for n in (100, 600, 2000, 200_000)),
        ('{"a":' * 600 + "1" + "}" * 600, "nested past the limit of 100"),
        ("9" * 5000, "a number is over the limit of 4,300 digits"),
    ],
    ids=["100", "600", "2000", "200000", "objects", "number"],
)
def test_json_past_a_limit_is_refused(tmp_path, value, message):
    with pytest.raises(InputError, match=rf"a\.jsonl:2: .*{message}"):
        read(tmp_path / "a.jsonl", f'{{"text": "dal"}}\n{{"text": "pho", "more": {value}}}')


def test_json_at_the_limit_is_read(tmp_path):
    line = f'{{"text": "{"[" * 200}", "wide": {[[]] * 200}, "deep": {"[" * 99 + "]" * 99}}}'
    assert read(tmp_path / "a.jsonl", line)[0]["text"] == "[" * 200


def test_a_very_wide_table(tmp_path):
    names = [f"c{n}" for n in range(20_000)]
    content = f"{','.join(names)}\n{','.join(names).upper()}x\n"
    assert read(tmp_path / "a.csv", content, column="c19999")[0]["c19999"] == "C19999x"
    with pytest.raises(InputError, match=r"'c39', and 19,960 more$"):
        read(tmp_path / "a.csv")
