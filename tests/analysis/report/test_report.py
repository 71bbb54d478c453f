import csv
import json
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from support import TEXTS, unmark

MARKUP = "</script><img src=x><b>"
REVIEWS = [
    ("Spice", "5", "Fine room. The [samosa] and more [Samosas]! Bye."),
    ("Spice", "2", f"{MARKUP} cold [samosas] and [biriyani]"),
    ("<i>Deli", "4,5", "[Biryani], [biryani], [samosa], [=tea]"),
    ("<i>Deli", "Like", "No dish"),
]


@pytest.fixture
def report(menuner, tmp_path):
    with (tmp_path / "dishes.jsonl").open("w") as file:
        for place, stars, marked in REVIEWS:
            text, spans = unmark(marked)
            dishes = [{"text": text[a:b], "start": a, "end": b, "score": 1} for a, b, _ in spans]
            record = {"Place": place, "Stars": stars, "text": text, "dishes": dishes}
            print(json.dumps(record), file=file)
    options = "--by", "place", "--rating", "stars"
    return menuner("report", tmp_path / "dishes.jsonl", tmp_path / "report.html", *options)


def table(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.reader(file))


def test_the_table_counts_reviews_and_averages_their_stars(report, tmp_path):
    assert table(tmp_path / "report.csv") == [
        ["dish", "reviews", "mean_stars", "rated", "spellings"],
        ["samosa", "3", "3.83", "3", "samosa; samosas"],
        ["biryani", "2", "3.25", "2", "biryani; biriyani"],
        ["'=tea", "1", "4.5", "1", "'=tea"],
    ]
    assert ["Spice", "samosa", "2", "3.5", "2"] in table(tmp_path / "report-by-group.csv")
    assert "on a known scale: 1, such as 'Like'" in report


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "parquet"])
def test_every_output_of_extract_gives_the_same_table(menuner, saved_pipeline, tmp_path, suffix):
    (tmp_path / "in.txt").write_text("\n".join([*TEXTS, f"- {TEXTS[0]}"]))
    tables = []
    for name in ("dishes.jsonl", f"dishes.{suffix}"):
        menuner("extract", tmp_path / "in.txt", tmp_path / name, "--model", saved_pipeline)
        menuner("report", tmp_path / name, tmp_path / "report.html")
        tables.append(table(tmp_path / "report.csv"))
    assert tables[0] == tables[1]
    assert ["tacos", "2", "tacos"] in tables[0]


def test_reviews_that_were_not_extracted_are_refused(menuner, tmp_path):
    (tmp_path / "in.csv").write_text("id,text\n1,pho\n")
    with pytest.raises(SystemExit, match=r"in\.csv:2: .*menuner extract"):
        menuner("report", tmp_path / "in.csv", tmp_path / "report.html")


@pytest.mark.parametrize("extracted", ["reviews.jsonl", "reviews.csv"])
def test_a_page_named_after_the_reviews_leaves_them_whole(
    menuner, saved_pipeline, tmp_path, extracted
):
    (tmp_path / "reviews.csv").write_text("place,text\nSpice,Tacos were great.\n")
    source = tmp_path / "reviews.csv"
    if extracted == "reviews.csv":
        source = source.rename(tmp_path / "export.csv")
    menuner("extract", source, tmp_path / extracted, "--model", saved_pipeline)
    before = (tmp_path / "reviews.csv").read_bytes()
    for _ in range(2):
        said = menuner("report", tmp_path / extracted, tmp_path / "reviews.html", "--by", "place")
        assert "reviews-ranking.csv" in said
    assert (tmp_path / "reviews.csv").read_bytes() == before
    assert table(tmp_path / "reviews-ranking.csv")[1] == ["tacos", "1", "tacos"]
    assert table(tmp_path / "reviews-ranking-by-group.csv")[1] == ["Spice", "tacos", "1"]


def test_a_table_is_replaced_until_the_user_adds_to_it(report, menuner, tmp_path):
    command = "report", tmp_path / "dishes.jsonl", tmp_path / "report.html", "--by", "place"
    assert "ranking" not in menuner(*command).replace(str(tmp_path), "")
    assert table(tmp_path / "report.csv")[0] == ["dish", "reviews", "spellings"]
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
    pages = []
    for name in ("d.jsonl", "d.csv", "d.tsv"):
        column = "--column", "=said"
        menuner(
            "extract", tmp_path / "in.jsonl", tmp_path / name, "--model", saved_pipeline, *column
        )
        menuner("report", tmp_path / name, tmp_path / "r.html", "--by", "@place", *column)
        pages.append((tmp_path / "r.html").read_text().replace('"isWhole":false', '"isWhole":true'))
        assert [row[0] for row in table(tmp_path / "r-by-group.csv")] == [
            "'@place",
            "''+39",
            "'@Bangkok",
        ]
    assert pages[0] == pages[1] == pages[2]
    assert "<option>@Bangkok</option>" in pages[0]


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_page_in_a_browser(report, tmp_path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), chromium_sandbox=os.geteuid() != 0
        )
        page = browser.new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "report.html").as_uri())
        dishes = page.locator("td.dish b")
        assert dishes.all_inner_texts() == ["samosa", "biryani", "=tea"]
        assert page.locator("#chart .bar").count() == 3
        assert page.locator("td p").first.inner_text() == "The samosa and more Samosas! 5★"
        assert page.locator("mark").first.inner_text() == "samosa"
        assert MARKUP in page.inner_text("table")
        assert len(requests) == 1

        page.select_option("#group", label="Spice")
        assert page.inner_text("#summary").startswith("2 dishes in 2 reviews, which give 3.50")
        assert page.locator("td.dish small").first.inner_text().startswith("In all reviews: samosa")
        page.select_option("#group", label="<i>Deli")
        page.fill("#search", "BIRI")
        assert dishes.all_inner_texts() == ["biryani"]
