"""A report straight from reviews."""

from pathlib import Path

import pytest

from said import cells
from spacy_menuner.analysis.extraction import run

REVIEWS = "place,stars,text\nSpice,5,Tacos were great.\nDeli,2,Try the mango lassi!\n"


@pytest.fixture
def raw(menuner, saved_pipeline, tmp_path, monkeypatch):
    """Returns what was said, and the texts that the pipeline read."""
    monkeypatch.chdir(tmp_path)
    Path("reviews.csv").write_text(REVIEWS)
    stream, read = run.stream_dishes, []

    def watched(nlp, texts, **settings):
        texts = list(texts)
        read.extend(filter(None, (text if isinstance(text, str) else text[0] for text in texts)))
        return stream(nlp, texts, **settings)

    def report(*options):
        read.clear()
        arguments = "reviews.csv", "reviews.html", "--by", "place", "--model", saved_pipeline
        return menuner("report", *arguments, *options), list(read)

    monkeypatch.setattr(run, "stream_dishes", watched)
    return report


def test_the_next_run_reads_only_new_reviews(raw):
    said, read = raw()
    assert len(read) == 2
    assert "Stars are from the column 'stars'" in said
    assert Path("reviews.csv").read_text() == REVIEWS
    Path("corrections.csv").write_text("mention,dish\ntacos,no dish\n")
    assert raw("--corrections", "corrections.csv")[1] == []
    assert cells(Path("reviews-ranking.csv"), "dish") == [("mango lassi",)]

    Path("reviews.csv").write_text(REVIEWS.replace("\n", "\nDeli,4,We loved the dal.\n", 1))
    assert raw()[1] == ["We loved the dal."]
    assert cells(Path("reviews-ranking.csv"), "spellings", "mean_stars") == [
        *[("dal", "4.0"), ("mango lassi", "2.0"), ("tacos", "5.0")]
    ]
    Path("menu.txt").write_text("Fish Tacos\n")
    assert len(raw("--menu", "menu.txt")[1]) == 3


def test_a_file_of_the_users_is_not_taken_for_the_kept_one(raw):
    Path("reviews-dishes.jsonl").write_text("mine")
    with pytest.raises(SystemExit, match="not an earlier result"):
        raw()
    assert Path("reviews-dishes.jsonl").read_text() == "mine"


def test_unclear_dates_are_left_out_or_if_asked_for_refused_at_once(raw):
    Path("reviews.csv").write_text("place,date,text\nSpice,01/02/2024,Tacos were great.\n")
    with pytest.raises(SystemExit, match="--date-order"):
        raw("--date", "date")
    assert not Path("reviews-dishes.jsonl").exists()
    assert "Dates are left out: in line 1, " in raw()[0]
    assert "2024-02-01" in raw("--date-order", "dmy")[0]


def test_a_report_is_not_written_among_its_reviews(raw, menuner):
    with pytest.raises(SystemExit, match="would be read as reviews"):
        menuner("report", ".", "report.html")
