"""A worker: a new environment, made by the manual's one command."""

import os
import re
import shutil
import subprocess
import sys
import venv
from importlib.metadata import distribution
from pathlib import Path

import pytest
import spacy

from spacy_menuner.analysis.extraction.stream import stream_dishes
from spacy_menuner.training.export.optimize import to_int8
from spacy_menuner.training.packaging.wheel import build_wheel
from support import TEXTS, copy_source, model_config

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="it downloads; set CI to run it")

ABSENT = "torch", "transformers", "spacy_transformers", "onnx", "pyarrow", "rdflib", "matplotlib"
IN_SPARK = """
import sys
from pyspark.sql import SparkSession
from spacy_menuner.spark import dishes
spark = SparkSession.builder.master("local[1]").config("spark.ui.enabled", "false").getOrCreate()
frame = spark.createDataFrame([(text,) for text in sys.argv[1:]], "text string")
print([[d.text for d in row[0]] for row in frame.select(dishes("text")).collect()])
"""


def pip(folder, *arguments):
    command = [sys.executable, "-m", "pip", "--python", folder / "env/bin/python", *arguments]
    subprocess.run(command, cwd=folder, check=True)


def run(*arguments, fails=False, **variables):
    """All that a program of the environment prints."""
    left_out = "PYTHONPATH", "PYTHONDONTWRITEBYTECODE"
    inherited = {name: value for name, value in os.environ.items() if name not in left_out}
    command = [Path("env/bin", arguments[0]).absolute(), *arguments[1:]]
    ended = subprocess.run(command, env=inherited | variables, capture_output=True, text=True)
    assert bool(ended.returncode) == fails, ended.stderr
    return ended.stderr if fails else ended.stdout


@pytest.fixture
def worker(release, bert, tmp_path, monkeypatch):
    """The current folder, and the folder that each installed pipeline was packaged from."""
    nlp = spacy.load(release / "float")
    model = {"encoder": model_config(bert)["features"]["encoder"]}
    nlp.add_pipe("menu_sentiment", config={"model": model}).model.initialize()
    to_int8(nlp).to_disk(tmp_path / "served")
    pipelines = {"menuner": tmp_path / "served", "menuner_sm": release / "student"}
    wheels = [
        build_wheel(path, tmp_path, name=name, model_version="0.1.0", stated={}, card=None)
        for name, path in pipelines.items()
    ]
    venv.create(copy_source(tmp_path) / "env", symlinks=True)
    pip(tmp_path, "install", "--quiet", "./slim", *wheels)
    shutil.rmtree(tmp_path / "spacy_menuner")
    monkeypatch.chdir(tmp_path)
    Path("reviews.txt").write_text("\n".join(TEXTS))
    return {f"en_{name}": path for name, path in pipelines.items()}


def lend_spark(folder):
    """Half a gigabyte, which is quicker to link than to install."""
    folder.mkdir()
    for name in ("pyspark", "py4j", "pandas", "pyarrow", "python-dateutil"):
        installed = distribution(name)
        for top in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
            (folder / top).symlink_to(installed.locate_file(top))
    return str(folder)


# One test, so that parallel processes do not each make an environment.
def test_a_worker_serves_without_torch(worker, menuner, tmp_path):
    pip(tmp_path, "check")
    script = f"from importlib.util import find_spec; print(any(map(find_spec, {ABSENT})))"
    assert run("python", "-c", script) == "False\n"

    for name, folder in worker.items():
        run("menuner", "extract", "reviews.txt", "slim.jsonl", "--model", name, "--processes", "2")
        assert " 0 mentions" not in menuner(
            "extract", "reviews.txt", "all.jsonl", "--model", folder
        )
        assert Path("slim.jsonl").read_text() == Path("all.jsonl").read_text()
    expected = menuner("tag", TEXTS[0], "--model", worker["en_menuner"])
    assert run("menuner", "tag", TEXTS[0]) == expected
    for command, output in [("report", "page.html"), ("summarize", "dishes.jsonl")]:
        run("menuner", command, "reviews.txt", output)
        assert "naan" in Path(output.replace("html", "csv")).read_text()

    table = run("menuner", "benchmark", "reviews.txt", "--model=en_menuner_sm", "--no-spacy-peers")
    assert "| load s | peak MB |" in table
    assert f"{len(TEXTS)} in two processes" in table
    assert int(re.search(r"The environment is (\d+) MB, without torch", table)[1]) <= 450

    Path("a.parquet").touch()
    for command, library in [
        ("run starter", "torch"),
        ("pretrain reviews.txt encoder", "torch"),
        ("tag dal --model " + str(worker["en_menuner_sm"]), "torch"),  # as 0.1 saved it
        ("extract reviews.txt out.parquet", "pyarrow"),
        ("extract a.parquet out.csv", "pyarrow"),
        ("graph slim.jsonl out.ttl", "rdflib"),
    ]:
        (line,) = run("menuner", *command.split(), fails=True).splitlines()
        assert f'pip install "{library}' in line

    if shutil.which("java"):
        found = stream_dishes(spacy.load(worker["en_menuner"]), TEXTS)
        settings = {
            "PYTHONPATH": lend_spark(tmp_path / "spark"),
            "PYSPARK_PYTHON": str(tmp_path / "env/bin/python"),
            "SPARK_LOCAL_IP": "127.0.0.1",
        }
        names = [[dish["text"] for dish in dishes] for dishes in found]
        assert run("python", "-c", IN_SPARK, *TEXTS, **settings) == f"{names}\n"
