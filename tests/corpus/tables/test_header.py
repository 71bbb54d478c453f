import csv

import openpyxl
import pytest

from spacy_menuner.corpus.tables.read import open_table
from spacy_menuner.errors import InputError


@pytest.fixture(params=["csv", "xlsx"])
def texts(request, tmp_path):
    def read(table, column=None):
        path, lines = tmp_path / f"a.{request.param}", table.split("/")
        if request.param == "csv":
            path.write_text("\n".join(lines))
        else:
            book = openpyxl.Workbook()
            for cells in csv.reader(lines):
                book.active.append([int(x) if x.isdigit() else x or None for x in cells])
            book.save(path)
        return [row.text for row in open_table(path, column)()]

    return read


@pytest.mark.parametrize(
    "table",
    [
        ",type,text/0,review,Loved the dal/1,tip,Cold naan",
        ",,type,text/a,b,review,Loved the dal/c,d,tip,Cold naan",
        "type,text/review,Loved the dal/comment,Cold naan",
        "Reviews/text/Loved the dal/Cold naan",
        "Reviews//text/Loved the dal/Cold naan",
        ",Reviews/,text/,Loved the dal/,Cold naan",
        "Reviews,,/Exported in May,,/,,/id,text,2024/1,Loved the dal/2,Cold naan",
        ",,Reviews/id,text/1,Loved the dal/2,Cold naan",
        "Report,Reviews/Month,May/id,text,stars/1,Loved the dal,5/2,Cold naan,1",
    ],
)
def test_neither_a_title_nor_data_is_the_header(texts, table):
    assert texts(table) == ["Loved the dal", "Cold naan"]


@pytest.mark.parametrize(
    "table",
    ["text/dal/Review/pho", "name,text/Ann,dal/Bo,Review/Cy,pho", ",text/0,dal/1,Review/2,pho"],
)
def test_a_review_may_be_a_columns_name(texts, table):
    assert texts(table) == ["dal", "Review", "pho"]


@pytest.mark.parametrize(
    "table",
    [
        "Reviews,May/id,text/1,Loved the dal",
        "Report,Reviews//id,text/1,Loved the dal",
        "Reviews/Exported in May//text/Loved the dal",
    ],
)
def test_a_doubtful_header_is_not_guessed(texts, table):
    with pytest.raises(InputError, match=r"rows 1 and \d both look like the header"):
        texts(table)
    assert texts(table, "text") == ["Loved the dal"]


def test_a_row_with_a_stray_cell_is_not_the_header(texts):
    with pytest.raises(InputError, match=":2: expected 2 cells"):
        texts("type,text/review,Loved the dal, and the naan/tip,Cold pho")
