"""Files in the shapes that sites and scrapers give."""

import csv
import json

import pyarrow
import pytest
from pyarrow import parquet

from spacy_menuner.corpus.tables.read import open_table
from spacy_menuner.errors import InputError

TEXTS = ["We shared the dal.", "", "The pho was cold."]
REPLY = {"reviewReply": {"comment": "Try the kulfi."}}


def reviews(key, wrap=str):
    return [{"stars": 5} | ({key: wrap(text)} if text else {}) for text in TEXTS]


def read(path, content=None, column=None):
    if content is not None:
        path.write_text(content)
    return list(open_table(path, column)())


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("document", "name"),
    [
        (reviews("text"), "text"),
        (TEXTS, "text"),
        ({"text": TEXTS, "stars": [5, 5, 5]}, "text"),
        ({"columns": ["stars", "text"], "data": [[5, text] for text in TEXTS]}, "text"),
        ([reviews("text")[:2], reviews("text")[2:]], "text"),
        (dict(zip("abc", reviews("text"), strict=True)), "text"),
        ({"Cafe": reviews("text")[:2], "Bar": reviews("text")[2:]}, "text"),
        ({"text": dict(enumerate(TEXTS)), "stars": dict(enumerate([5, 5, 5]))}, "text"),
        ({"reviews": [review | REPLY for review in reviews("comment")]}, "reviews.comment"),
        ({"name": "Cafe", "reviews": TEXTS}, "reviews"),
        ([{"reviews": 812} | review for review in reviews("review_text")], "review_text"),
        (reviews("comment", lambda text: {"text": text, "language": "en"}), "comment.text"),
        (
            {"features": [{"properties": review} for review in reviews("review_text_published")]},
            "features.properties.review_text_published",
        ),
        (
            {"displayName": {"text": "Cafe"}, "reviews": reviews("text", lambda x: {"text": x})},
            "reviews.text.text",
        ),
        (
            [
                {"description": "A cafe", "user_reviews": reviews("Description")},
                {"user_reviews": []},
            ],
            "user_reviews.Description",
        ),
    ],
)
def test_json_documents(tmp_path, document, name, indent):
    rows = read(tmp_path / "a.json", json.dumps(document, indent=indent))
    assert [(row.text_column, row.text) for row in rows] == [(name, text) for text in TEXTS]
    # What extract writes of each row is read as the same row.
    again = read(tmp_path / "b.jsonl", "\n".join(row.json for row in rows))
    assert [row.fields for row in again] == [row.fields for row in rows]


def test_a_document_gives_each_reviews_line(tmp_path):
    content = '{"reviews": [\r\n{"text": "a } {", "by": {}},\r\n\r\n{\r\n"text": "b"}]}'
    assert [row.line for row in read(tmp_path / "a.json", content + "\n" + content)] == [2, 4, 7, 9]


@pytest.mark.parametrize("column", [None, "user_reviews", "User Reviews.words"])
@pytest.mark.parametrize("form", ["json", "python", "parquet", "jsonl"])
def test_several_reviews_in_a_row(tmp_path, form, column):
    key = "words" if column else "Description"
    inner = [{"by": "Ann", key: text} for text in TEXTS]
    places = [{"title": "A", "user_reviews": inner}, {"title": "B", "user_reviews": []}]
    path = tmp_path / f"a.{form if form in ('parquet', 'jsonl') else 'csv'}"
    if form == "parquet":
        parquet.write_table(pyarrow.Table.from_pylist(places), path)
    elif form == "jsonl":
        path.write_text("\n".join(map(json.dumps, places)))
    else:
        spell = json.dumps if form == "json" else repr
        with path.open("w") as file:
            cells = [[place["title"], spell(place["user_reviews"])] for place in places]
            csv.writer(file).writerows([places[0], *cells])
    assert [row.fields for row in read(path, column=column)] == [
        {"title": "A", "user_reviews.by": "Ann", f"user_reviews.{key}": text} for text in TEXTS
    ]


def test_pairs_of_a_rating_and_a_review(tmp_path):
    content = "reviews_list\n\"[('Rated 4.0', 'We shared the dal.')]\"\n"
    [row] = read(tmp_path / "a.csv", content, "reviews_list")
    assert (row.fields["reviews_list.1"], row.text) == ("Rated 4.0", "We shared the dal.")


@pytest.mark.parametrize(
    "content",
    [
        "1 May 2024,3,Good dal\n2 May 2024,3,Cold pho\n",
        "Ann,Lovely,Good dal\nBo,,Cold pho\n",
        "Our reviews\n\nAnn;3;Good dal\nBo;5;Cold pho\n",
        "Ann, Bo, Cy, Di\t3\tGood dal\nEd\t5\tCold pho\n",
        "Name,Stars,Avis\nAnn,3,Good dal\nBo,5,Cold pho\n",
        "0,1,2,3\na,b,c,Good dal\na,b,c,Cold pho\n",
    ],
)
def test_a_column_by_its_number(tmp_path, content):
    assert [row.text for row in read(tmp_path / "a.csv", content, "3")] == ["Good dal", "Cold pho"]


def test_rows_of_json_with_no_header(tmp_path):
    rows = read(tmp_path / "a.json", '[[5, "Good dal"], [2, "Cold pho"]]', "2")
    assert [row.text for row in rows] == ["Good dal", "Cold pho"]


@pytest.mark.parametrize(
    "header",
    [
        "review_1,stars_1,review_2,stars_2",
        "Review,Stars,Review 2,Stars 2",
        "reviews/0/text,reviews/0/stars,reviews/1/text,reviews/1/stars",
    ],
)
def test_numbered_columns_are_several_reviews(tmp_path, header):
    rows = read(tmp_path / "a.csv", f"place,{header}\nA,Good dal,5,Cold pho,2\nB,Hot tea,4,,\n")
    assert [row.text for row in rows] == ["Good dal", "Cold pho", "Hot tea"]
    assert [list(row.fields.values())[::2] for row in rows] == [["A", "5"], ["A", "2"], ["B", "4"]]


def test_a_count_of_reviews_is_not_their_text(tmp_path):
    rows = read(tmp_path / "a.csv", 'reviews,review_text\n"1,204 reviews",Good dal\n')
    assert rows[0].text == "Good dal"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "reviews,caption\n812,Good dal\n", "name one with --column: 'caption'"),
        ("a.csv", "1 May 2024,Good dal\n", "no header, give --column 1 for .*, 2 for 'Good dal'"),
        ("a.csv", 'reviews\n"[{""text"": ""a""}]"\n"[{""text"": ""b"\n', ":3: .* cut short"),
        ("a.json", '[\n{"text": "a"},\n{"text": "b"\n]', r"a\.json:4: not valid JSON"),
        ("a.csv", "reviews\n\"[['Good dal'], ['1 May 2024']]\"\n", ":2: .* lists inside a list"),
        ("a.json", "[1, 2]", "expected JSON objects, found '1'"),
        ("a.json", "[" * 5000, "nested past the limit"),
        ("a.json", json.dumps([REPLY]), "no column of review text"),
        ("a.jsonl", '{"text": "a"}\n{"text": {"en": "b"}}', ":2: expected text in 'text'"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path / name, content)
