import pytest

from said import write_extracted


@pytest.fixture
def report(menuner, tmp_path, monkeypatch):
    """Writes report.html of some marked reviews, in the current folder. Returns what was said."""
    monkeypatch.chdir(tmp_path)

    def run(reviews, *options):
        source = write_extracted(tmp_path / "dishes.jsonl", reviews)
        return menuner("report", source.name, "report.html", *options)

    return run
