import multiprocessing
import os
import resource
import signal
from contextlib import contextmanager
from random import Random

import pytest
from filelock import FileLock

from spacy_menuner.analysis.extraction import output, run, stream, unchanged
from support import TEXTS

# Long enough for any output to outgrow the checkpoint, and hard to compress.
ROWS = [f"{Random(text).randbytes(2000).hex()},{text}" for text in TEXTS if "," not in text]


@pytest.fixture
def source(tmp_path):
    (tmp_path / "in.csv").write_text("\n".join(["note,text", *ROWS]))
    return tmp_path / "in.csv"


@pytest.fixture
def extract(menuner, saved_pipeline, source):
    def command(name, *options):
        return menuner(
            "extract", source, source.with_name(name), "--model", saved_pipeline, *options
        )

    return command


@pytest.fixture
def on_third_review(monkeypatch):
    """Calls a function there. Returns the list of reviews that have been tagged."""

    def install(event):
        dishes_in, seen = stream.dishes_in, []

        def counted(doc, min_score):
            seen.append(doc.text)
            if len(seen) == 3:
                event()
            return dishes_in(doc, min_score)

        monkeypatch.setattr(stream, "dishes_in", counted)
        return seen

    return install


def files(folder):
    return sorted(
        path.suffix if "checkpoint" in path.name else path.name for path in folder.iterdir()
    )


@contextmanager
def disk_that_fills(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def run_out_of_memory():
    raise MemoryError


def test_a_killed_run_leaves_no_output_and_resumes(extract, tmp_path, on_third_review):
    extract("whole.jsonl")
    seen = on_third_review(run_out_of_memory)
    with pytest.raises(MemoryError):
        extract("out.jsonl")
    assert files(tmp_path) == [".checkpoint", "in.csv", "whole.jsonl"]
    with next(tmp_path.glob("*.checkpoint")).open("a") as file:
        file.write('[{"te')
    extract("out.jsonl")
    assert (tmp_path / "out.jsonl").read_text() == (tmp_path / "whole.jsonl").read_text()
    assert len(seen) == len(ROWS) + 1
    assert files(tmp_path) == ["in.csv", "out.jsonl", "whole.jsonl"]


def test_a_second_run_is_refused_and_takes_nothing(extract, tmp_path, on_third_review):
    on_third_review(run_out_of_memory)
    with pytest.raises(MemoryError):
        extract("out.jsonl")
    with FileLock(tmp_path / ".out.jsonl.lock"):
        with pytest.raises(SystemExit, match=r"another run is writing .*out\.jsonl"):
            extract("out.jsonl")
        assert "Resuming" not in extract("other.csv")
    assert "Resuming after review 2" in extract("out.jsonl")


def test_the_output_is_locked_during_inference(extract, tmp_path, on_third_review):
    on_third_review(lambda: FileLock(tmp_path / ".out.jsonl.lock").acquire(blocking=False))
    with pytest.raises(SystemExit, match="could not be acquired"):
        extract("out.jsonl")


@pytest.mark.parametrize(
    "new",
    ["\n".join(["note,text", *ROWS[::-1]]), 'note,text\n1,"half'],
    ids=["reversed", "half saved"],
)
def test_a_changed_input_stops_the_run(extract, source, on_third_review, monkeypatch, new):
    monkeypatch.setattr(unchanged, "_ROWS_BETWEEN_CHECKS", 2)
    monkeypatch.setattr(stream, "_MAX_BATCH_CHARACTERS", 1)
    seen = on_third_review(lambda: source.write_text(new))
    with pytest.raises(SystemExit, match=r"in\.csv changed while it was being read"):
        extract("out.jsonl")
    assert seen == [row.split(",")[1] for row in ROWS[:4]]
    assert files(source.parent) == [".checkpoint", "in.csv"]


@pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="workers inherit a patch")
def test_a_killed_worker_is_an_error(extract, tmp_path, on_third_review):
    on_third_review(lambda: os.kill(os.getpid(), signal.SIGKILL))
    with pytest.raises(SystemExit, match=r"a worker process died.*same command resumes"):
        extract("out.jsonl", "--processes", 2)
    assert files(tmp_path) == [".checkpoint", "in.csv"]


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("suffix", ["jsonl", "csv", "xlsx", "parquet"])
def test_a_full_disk_names_the_output_and_keeps_the_old_one(
    extract, nlp, tmp_path, monkeypatch, suffix
):
    monkeypatch.setattr(run, "load_dish_pipeline", lambda _: nlp)  # loading writes files too
    name = f"out.{suffix}"
    (tmp_path / name).write_text("old")
    message = rf"^Error: \S*{name}: cannot be written: File too large; the same command resumes.*$"
    with pytest.raises(SystemExit, match=message), disk_that_fills(4000):
        extract(name)
    assert files(tmp_path) == [".checkpoint", "in.csv", name]
    assert (tmp_path / name).read_text() == "old"
    assert f"Resuming after review {len(ROWS)}" in extract(name)


def test_too_many_reviews_for_xlsx_are_refused_before_any_work(extract, tmp_path, monkeypatch):
    monkeypatch.setattr(output, "MAX_ROWS", len(ROWS) - 1)
    monkeypatch.delattr(run, "load_dish_pipeline")
    with pytest.raises(SystemExit, match="7 reviews are more than the 6 that xlsx holds"):
        extract("out.xlsx")
    assert files(tmp_path) == ["in.csv"]


def test_too_many_mentions_for_xlsx_go_on_in_another_format(extract, source, monkeypatch):
    source.write_text("\n".join(["text", *["My son only ate tacos and rice."] * 5]))
    monkeypatch.setattr(output, "MAX_ROWS", 5)
    with pytest.raises(SystemExit, match="mentions are more than the 5 rows"):
        extract("out.xlsx")
    said = extract("other.csv")
    assert "Resuming after review 3" in said
    assert "10 mentions in 5 of 5 reviews" in said
    assert files(source.parent) == ["in.csv", "other.csv"]
