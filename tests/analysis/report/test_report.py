"""The tables, and the files that a report reads and replaces."""

import json
from pathlib import Path

import pytest

from said import cells, extracted, table
from support import TEXTS

REVIEWS = [
    {"Place": "Spice", "Stars": "5", "text": "Fine room. The [samosa] and more [Samosas]! Bye."},
    {"Place": "SPICE ", "Stars": "2", "text": "Cold [samosas] and [biriyani]"},
    {"Place": "Deli", "Stars": "4,5", "text": "[Biryani], [biryani], [samosa]"},
    {"Place": "Deli", "Stars": "Like", "text": "No dish"},
]


def test_the_table_counts_reviews_and_averages_their_stars(report):
    said = report(REVIEWS, "--by", "place", "--rating", "stars")
    assert Path("report.csv").read_text("utf-8-sig").splitlines() == [
        "dish,reviews,mean_stars,rated,spellings,family,kind",
        "samosa,3,3.83,3,samosa; samosas,samosa,dish",
        "biryani,2,3.25,2,biryani; biriyani,biryani,dish",
    ]
    assert "Spice,samosa,2,3.5,2," in Path("report-by-group.csv").read_text()
    assert "such as 'Like'" in said
    assert "extracted without sentiment" in said


def test_an_old_output_of_scraped_text_is_read_in_its_plain_form(report):
    texts = [
        "Good [mac &amp; cheese]<[br]>",
        "(Translated by Google) The [soup] was very good (Original) [La sopa] estaba muy buena",
    ]
    said = report([*texts, {"text": "Muy buena", "not_tagged": "not English"}])
    assert cells(Path("report.csv"), "spellings") == [("mac & cheese",), ("soup",)]
    assert "as they are not English: 1." in said
    assert said.startswith("2 reviews")


def test_a_table_of_mentions_gives_its_opinions(menuner, tmp_path):
    (tmp_path / "d.csv").write_text(
        "text,review_number,dish,dish_start,dish_sentiment,dish_opinions\n"
        "The dal was cold and greasy,1,dal,4,Negative,cold; greasy\n"
    )
    menuner("report", tmp_path / "d.csv", tmp_path / "r.html")
    assert cells(tmp_path / "r.csv", "complaints") == [("cold, 1; too oily, 1",)]


def test_the_restaurants_own_name_is_no_dish(menuner, tmp_path):
    review = extracted("[Biryani House] has good [biryani]") | {"place": "Biryani House"}
    for dish in review["dishes"]:
        dish["name"] = dish["text"].lower()
    (tmp_path / "d.jsonl").write_text(json.dumps(review))
    menuner("report", tmp_path / "d.jsonl", tmp_path / "r.html", "--by", "place")
    assert cells(tmp_path / "r.csv", "dish") == [("biryani",)]


def test_links_that_extract_made_are_kept(menuner, tmp_path):
    review = extracted("I had [the usual]")
    review["dishes"][0] |= {"name": "butter chicken", "kind": "dish"}
    (tmp_path / "d.jsonl").write_text(json.dumps(review))
    menuner("report", tmp_path / "d.jsonl", tmp_path / "r.html")
    assert cells(tmp_path / "r.csv", "dish") == [("butter chicken",)]


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "parquet"])
def test_every_output_of_extract_gives_the_same_table(menuner, saved_pipeline, tmp_path, suffix):
    (tmp_path / "in.txt").write_text("\n".join([*TEXTS, f"- {TEXTS[0]}"]))
    tables = []
    for name in ("dishes.jsonl", f"dishes.{suffix}"):
        menuner("extract", tmp_path / "in.txt", tmp_path / name, "--model", saved_pipeline)
        menuner("report", tmp_path / name, tmp_path / "report.html")
        tables.append(table(tmp_path / "report.csv"))
    assert tables[0] == tables[1]
    assert ("2", "tacos") in cells(tmp_path / "report.csv", "reviews", "spellings")


@pytest.mark.parametrize("name", ["reviews.jsonl", "reviews.csv"])
def test_a_page_named_after_the_reviews_leaves_them_whole(menuner, saved_pipeline, tmp_path, name):
    (tmp_path / "reviews.csv").write_text("place,text\nSpice,Tacos were great.\n")
    source = tmp_path / "reviews.csv"
    if name == "reviews.csv":
        source = source.rename(tmp_path / "export.csv")
    menuner("extract", source, tmp_path / name, "--model", saved_pipeline)
    before = (tmp_path / "reviews.csv").read_bytes()
    for _ in range(2):
        said = menuner("report", tmp_path / name, tmp_path / "reviews.html", "--by", "place")
        assert "reviews-ranking.csv" in said
    assert (tmp_path / "reviews.csv").read_bytes() == before
    assert cells(tmp_path / "reviews-ranking.csv", "spellings") == [("tacos",)]
    assert cells(tmp_path / "reviews-ranking-by-group.csv", "place", "reviews") == [("Spice", "1")]


def test_a_table_is_replaced_until_the_user_adds_to_it(report, menuner, tmp_path):
    report(REVIEWS, "--by", "place")
    # As the first release wrote it.
    Path("report.csv").write_bytes("\ufeffdish,reviews,spellings\r\n".encode())
    command = "report", tmp_path / "dishes.jsonl", tmp_path / "report.html", "--by", "place"
    assert "ranking" not in menuner(*command).replace(str(tmp_path), "")
    assert len(table(tmp_path / "report.csv")) == 2
    theirs = "\ufeffdish,reviews,spellings,notes\r\n".encode()
    for name in ("report.csv", "report-ranking-by-group.csv"):
        (tmp_path / name).write_bytes(theirs)
    with pytest.raises(SystemExit, match=r"report-ranking-by-group\.csv, and replace a file"):
        menuner(*command)
    assert (tmp_path / "report.csv").read_bytes() == theirs
    assert (tmp_path / "report-ranking-by-group.csv").read_bytes() == theirs


def test_text_that_csv_guards_or_may_not_hold_comes_back(menuner, saved_pipeline, tmp_path):
    rows = [("@Bangkok", "- Try the mango lassi!"), ("'+39", "Tacos were great.\0")]
    lines = [json.dumps({"@place": place, "=said": text}) for place, text in rows]
    (tmp_path / "in.jsonl").write_text("\n".join(lines))
    for name in ("d.jsonl", "d.csv", "d.tsv"):
        column = "--column", "=said"
        menuner(
            "extract", tmp_path / "in.jsonl", tmp_path / name, "--model", saved_pipeline, *column
        )
        menuner("report", tmp_path / name, tmp_path / "r.html", "--by", "@place", *column)
        assert cells(tmp_path / "r-by-group.csv", "'@place") == [("''+39",), ("'@Bangkok",)]
        assert '"by": "@place"' in (tmp_path / "r.html").read_text()
