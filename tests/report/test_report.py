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
    assert "1 ratings are not numbers" in report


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
