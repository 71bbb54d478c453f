import gzip

import openpyxl
import pyarrow
import pytest
from pyarrow import parquet

from spacy_menuner.errors import InputError
from spacy_menuner.tables.read import open_table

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
        ("a.tsv", 'id\tReview\n007\t"Good, ""hot""\npho; yes"\n8\n'),
        ("a.csv.gz", gzip.compress(CSV.encode(), mtime=0)),
        (
            "a.jsonl",
            '{"id": "007", "Review": "Good, \\"hot\\"\\npho; yes"}\n\n{"id": "8", "Review": null}',
        ),
    ],
)
def test_files_as_people_save_them(tmp_path, name, content):
    assert read(tmp_path / name, content) == ROWS


def test_parquet(tmp_path):
    parquet.write_table(pyarrow.Table.from_pylist(ROWS), tmp_path / "a.parquet")
    assert read(tmp_path / "a.parquet") == ROWS


def test_a_workbook_with_notes_a_title_and_a_padded_number(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("May")
    for row in (["Our reviews"], [], ["id", "Review"], [7, ROWS[0]["Review"]], ["8"]):
        sheet.append(row)
    sheet["A4"].number_format = "000"
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx") == ROWS
    book.copy_worksheet(sheet)
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="name one with --sheet"):
        read(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx", sheet="may") == ROWS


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
        ("a.xlsx", "text", "not an xlsx workbook"),
        ("a.parquet", "text", "cannot be read as Parquet"),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path / name, content)
