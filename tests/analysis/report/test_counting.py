"""Which reviews, mentions and ratings a report counts."""

import csv
from pathlib import Path
from random import Random

import pytest

from said import cells
from support import unmark

LONG = "We waited for an hour, but the [dal] was worth every minute of it."


def ranked(*names):
    return [",".join(row) for row in cells(Path("report.csv"), "dish", "reviews", *names)]


def test_a_sorted_table_gives_the_same_report(menuner, tmp_path):
    rows = []
    for number in range(1, 13):
        text, spans = unmark(f"[Dal] {number}, [naan] and [{'daal' if number % 2 else 'rice'}]")
        fields = [number % 3, number % 5 + 1, text, number]
        rows += [[*fields, text[a:b], a, b, "MENU", 0.9] for a, b, _ in spans]
    header = "place stars text review_number dish dish_start dish_end dish_label dish_score"
    results = []
    for order in (rows, sorted(rows, key=lambda row: row[4]), Random(0).sample(rows, len(rows))):
        with (tmp_path / "dishes.csv").open("w", newline="") as file:
            csv.writer(file).writerows([header.split(), *order])
        options = "--by", "place", "--rating", "stars"
        menuner("report", tmp_path / "dishes.csv", tmp_path / "r.html", *options)
        results.append([(tmp_path / n).read_text() for n in ("r.csv", "r-by-group.csv", "r.html")])
    assert results[0] == results[1] == results[2]
    assert "dal,12,2.92,12,dal; daal" in results[0][0]


def test_a_table_that_was_edited_in_a_spreadsheet_is_read(menuner, tmp_path):
    (tmp_path / "dishes.csv").write_text(
        "Text;Review Number;Dish;Dish Start;Dish End;Dish Label;Dish Score\n"
        "Good dal;1;dal;5;8;menu ;0,9\nCold dal;2,0;dal;5;8;MENU; \nBad dal;3;dal;4;7;MENU;0,1\n"
    )
    menuner("report", tmp_path / "dishes.csv", tmp_path / "r.html", "--min-score", 0.5)
    assert "dal,2,dal" in (tmp_path / "r.csv").read_text()


def test_only_dishes_are_ranked(report):
    reviews = [{"text": "[Ravi|PER] brought the [dal]"}]
    said = report(reviews)
    assert ranked() == ["dal,1"]
    assert "another label: 1 PER" in said
    report(reviews, "--label", "PER")
    assert ranked() == ["ravi,1"]
    with pytest.raises(SystemExit, match="no mention has the label 'per'; it has MENU, PER"):
        report(reviews, "--label", "per")
    with pytest.raises(SystemExit, match="choose with --label: FOOD, PER"):
        report([{"text": "[Ravi|PER] brought the [dal|FOOD]"}])


@pytest.mark.parametrize(
    ("reviews", "count"),
    [
        ([{"id": 1}, {"id": 2}, {"id": 1}, {"id": 1}], 2),
        ([{"Review ID": "a", "fetched": "May"}, {"Review ID": "a", "fetched": "June"}], 1),
        ([{"id": 1, "text": LONG}, {"id": 2, "text": LONG}], 2),
        ([{"id": 1}, {"id": 1, "text": "Cold [dal]"}], 2),
        ([{"author": "Ann"}, {"author": "Bo"}, {"author": "Ann"}], 2),
        ([{"text": LONG}, {"text": LONG}], 1),
        ([{"id": "", "stars": 5, "sentiment": "good"}] * 2, 2),
    ],
    ids=["id", "fetched twice", "two ids", "two texts", "author", "long", "commonplace"],
)
def test_a_repeated_review_counts_once(report, tmp_path, reviews, count):
    said = report(reviews)
    assert ranked() == [f"dal,{count}"]
    for text in (said, (tmp_path / "report.html").read_text()):
        note = f"repeat an earlier review: {len(reviews) - count}."
        assert (note in text) == (count < len(reviews))


@pytest.mark.parametrize(
    ("ratings", "mean", "note"),
    [
        (["8/10", "3/5", "2 stars"], "3.0,3", "out of 10 are given out of 5"),
        (["8", "4", "6 out of 10"], "3.0,3", "out of 10 are given out of 5"),
        (["8", "4"], "3.0,2", "go up to 8"),
        (["4", "3/5", "7/5", "12/2019", ""], "3.5,2", "known scale: 2, such as '12/2019'"),
    ],
)
def test_ratings_are_on_one_scale(report, ratings, mean, note):
    said = report([{"stars": rating} for rating in ratings], "--rating", "stars")
    assert ranked("mean_stars", "rated") == [f"dal,{len(ratings)},{mean}"]
    assert note in said


@pytest.mark.parametrize("ratings", [["8", "4/5"], ["4", "8/10"], ["8", "4 stars"]])
def test_ratings_of_unknown_scale_are_refused(report, tmp_path, ratings):
    message = rf"jsonl:1: the rating '{ratings[0]}' may not be on the scale of '{ratings[1]}'"
    with pytest.raises(SystemExit, match=message):
        report([{"stars": rating} for rating in ratings], "--rating", "stars")
    assert [path.name for path in tmp_path.iterdir()] == ["dishes.jsonl"]
