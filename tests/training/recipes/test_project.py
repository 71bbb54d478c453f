"""The whole workflow, on a tiny encoder."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from zipfile import ZipFile

import pytest
import spacy
from spacy.vocab import Vocab

from spacy_menuner.corpus.docbin import read_docs
from support import ROOT

LOAD = """
import json, spacy
nlp, small = spacy.load("en_menuner"), spacy.load("en_menuner_sm")
dishes = [e.text for e in nlp("Try the mango lassi🫠!").ents]
print(json.dumps([nlp.meta, dishes, small.meta]))
"""
# All the steps in one new process, which then names the heavy libraries that they imported.
RERUN = """
import sys, weasel.cli.run
from spacy_menuner.cli import app
weasel.cli.run.run_command = lambda command, capture: app(command[3:], standalone_mode=False)
app(["run", *sys.argv[1:]], standalone_mode=False)
print("imported:", *{"spacy", "torch", "transformers"} & set(sys.modules))
"""


def steps_that_ran(output):
    lines = [line for line in output.splitlines() if line.strip() and not line.startswith("\x1b")]
    return [
        line.split(" step ")[1].split()[0]
        for line, after in zip(lines, [*lines[1:], ""], strict=True)
        if line.startswith("Running command") and not after.endswith("is up to date")
    ]


def meta_in(wheel):
    with ZipFile(wheel) as archive:
        return json.loads(archive.read(f"{wheel.name.partition('-')[0]}/meta.json"))


def test_from_annotations_to_an_installed_pipeline(project, python, site, iob, bert, tmp_path):
    encoder = shutil.copytree(bert, tmp_path / "encoder")
    untagged = iob.replace(" NN ", " ").replace(" . ", " ")
    (project / "my export.conll").write_text(f"{untagged}\nZyxwvut O\nquokkas O\n")
    (project / "card.md").write_text("# A tiny model")
    small = project / "configs/small.cfg"
    small.write_text(re.sub("(max_steps|eval_frequency) = .00", r"\1 = 100", small.read_text()))
    variables = dict.fromkeys(["train", "dev", "test"], project / "my export.conll") | {
        "recipe": "tiny",
        "corpus_name": "a few sentences",
        "terms": "research only",
        "encoder": encoder,
        "layers": 4,
        "pretrain_steps": 2,
        "tagger_steps": 20,
        "train_steps": 100,
        "eval_steps": 50,
        "card": "card.md",
        "small_encoder": encoder,
        "small_words": 300,
        "small_width": 32,
    }

    def spacy_run(name, variables=variables):
        return python("spacy", "project", "run", name, ".", **variables)

    assert "learned from the tags of corpus/starter.spacy" in spacy_run("all")
    assert json.loads((project / "metrics/tiny/test.json").read_text())["f1"] == pytest.approx(1)
    assert "100.00" in python(
        "spacy", "evaluate", "training/tiny/model-best", "corpus/tiny/dev.spacy"
    )
    spacy_run("distill")
    assert json.loads((project / "metrics/tiny/small-test.json").read_text())["f1"] > 0.3

    options = [f"--vars.{name}={value}" for name, value in variables.items()]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), str(ROOT)])}
    rerun = [sys.executable, "-c", RERUN, "starter", *options]
    again = subprocess.check_output(rerun, env=environment, text=True, encoding="utf-8")
    assert steps_that_ran(again) == ["download"]
    assert again.endswith("imported:\n")

    (project / "card.md").write_text("# A better card")
    assert steps_that_ran(spacy_run("all")) == ["download", "package", "install"]
    assert steps_that_ran(spacy_run("label")) == []
    with (project / "assets/starter/reviews.txt").open("a") as reviews:
        reviews.write("One more about the dal.\n")
    assert steps_that_ran(spacy_run("label")) == ["label"]

    spacy_run("package-float", {"recipe": "tiny"})
    wheels = sorted(project.glob("packages/tiny/*.whl"))
    assert [(m["recipe"], m["corpus"], m["terms"]) for m in map(meta_in, wheels)] == [
        (recipe, "a few sentences", "research only")
        for recipe in ("tiny", "tiny", "tiny, distilled")
    ]
    private = ["Zyxwvut", "quokkas", "my export", tmp_path.name, "training/tiny", "corpus/tiny"]
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
        assert [word for word in private if word.encode() in content] == []

    shutil.rmtree(project / "training")
    shutil.rmtree(encoder)
    loaded = subprocess.check_output([sys.executable, "-c", LOAD], env=environment)
    meta, dishes, small_meta = json.loads(loaded)
    assert (meta["recipe"], dishes) == ("tiny", ["mango lassi"])
    assert small_meta["pipeline"] == ["menu_ner", "menu_linker", "menu_sentiment"]
    assert "Int8Encoder" in next(site.glob("en_menuner/*/config.cfg")).read_text()
    assert next(site.glob("en_menuner/*/README.md")).read_text() == "# A better card"


@pytest.fixture
def mdsa_variables(project):
    (project / "my glove.txt").write_text("dal 1 2\nrice 3 4\n")
    return {
        "recipe": "mdsa-tiny",
        "config": "configs/domains/mdsa.cfg",
        "general_vectors": "my glove.txt",
        "domain_text": "assets/starter/reviews.txt",
        "domain_words": 1000,
        "domain_dropout": 0.0,
    }


def test_training_again_keeps_the_pipeline_and_its_scores(project, python, mdsa_variables):
    workflow = ["spacy", "project", "run", "mdsa", "."]
    python(*workflow, **mdsa_variables, train_steps=100, eval_steps=100)
    scores = (project / "metrics/mdsa-tiny/test.json").read_text()
    output = python(*workflow, **mdsa_variables, train_steps=2, eval_steps=2)
    later = (project / "metrics/mdsa-tiny/test.json").read_text()
    assert json.loads(scores)["f1"] > json.loads(later)["f1"] + 0.3
    assert steps_that_ran(output)[2:] == ["train", "evaluate"]
    (earlier,) = project.glob("training/mdsa-tiny/earlier/*/model-best")
    assert str(earlier.relative_to(project)) in output
    assert spacy.load(earlier).config["training"]["max_steps"] == 100
    assert [path.read_text() for path in project.glob("metrics/*/earlier/*/*.json")] == [scores]


def test_mdsa_cnn_learns_from_a_teacher(project, python, mdsa_variables, saved_pipeline, iob):
    variables = mdsa_variables | {"teacher": saved_pipeline, "train_steps": 2}
    variables["train"] = "assets/starter/train.iob"
    python("spacy", "project", "run", "mdsa-taught", ".", **variables, swap=0, case=0, typo=0)
    nlp = spacy.load(project / "training/mdsa-tiny/model-best")
    counts = Counter(doc.text for doc in read_docs(project / nlp.config["paths"]["train"], Vocab()))
    reviews = (project / "assets/starter/reviews.txt").read_text().splitlines()
    assert {counts.pop(review) for review in reviews} == {2}
    assert list(counts.values()) == [8] * (iob.count("\n\n") + 1)
    assert nlp.meta["terms"] == "MIT; its teacher's: not stated"
