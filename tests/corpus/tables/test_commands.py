"""Awkward sources, from `extract` through to the report."""

import json

import pyarrow
import pytest
from pyarrow import parquet

REVIEW = "Try the mango lassi!"


@pytest.fixture
def extract(menuner, saved_pipeline, tmp_path):
    def run(source, name):
        output = tmp_path / name
        summary = menuner("extract", source, output, "--model", saved_pipeline)
        menuner("report", output, tmp_path / "report.html")
        assert "mango lassi" in (tmp_path / "report.csv").read_text(encoding="utf-8")
        return summary

    return run


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv", "out.xlsx"])
def test_a_nul_and_lines_with_no_review(extract, tmp_path, name):
    records = [{"id": 1}, {}, {"id": 3, "note": "\0", "text": f"{REVIEW} \0"}]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, records)))
    assert "in 1 of 3 reviews" in extract(tmp_path / "in.jsonl", name)


def test_a_folder_of_several_formats(extract, tmp_path):
    (folder := tmp_path / "reviews").mkdir()
    parquet.write_table(pyarrow.table({"text": [REVIEW], "stars": [5]}), folder / "a.parquet")
    (folder / "b.csv").write_text(f"Review,city\n{REVIEW},Madison\n")
    (folder / "c.txt").write_text(REVIEW)
    for name in ("out.jsonl", "out.parquet"):
        assert "in 3 of 3 reviews" in extract(folder, name)
