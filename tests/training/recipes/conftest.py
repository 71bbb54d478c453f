import runpy
import sys
from copy import deepcopy
from functools import cache
from importlib.metadata import Distribution

import pytest
import spacy
import srsly

from spacy_menuner.training.recipes.project import Project
from support import MARKED, make_examples

PLACES = ["the bar", "table two", "lunch", "the door", "dinner"]
parse_yaml = cache(srsly.yaml_loads)


@pytest.fixture(scope="session")
def iob():
    """Annotations with enough different sentences to be split, and a column of tags."""
    marked = [f"{sentence} It was at {place}." for sentence in MARKED for place in PLACES]
    return "\n".join(
        "".join(f"{t.text} {'.' if t.is_punct else 'NN'} {t.ent_iob_}\n" for t in example.reference)
        for example in make_examples(spacy.blank("en"), MARKED + marked)
    )


@pytest.fixture(scope="session")
def raw_reviews():
    dishes = ["mango lassi", "garlic naan", "pad thai"]
    return "".join(
        f"Our waiter brought {dish} to table {n}.\n" for dish in dishes for n in range(9)
    )


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty current folder."""
    (tmp_path / "my project").mkdir()
    monkeypatch.chdir(tmp_path / "my project")
    return tmp_path / "my project"


@pytest.fixture
def project(folder, iob, raw_reviews):
    """The project's files, with a tiny starter corpus and a few of its labels."""
    Project(folder).update()
    for name in ("train", "dev", "test"):
        (folder / f"assets/starter/{name}.iob").write_text(iob)
    (folder / "assets/starter/reviews.txt").write_text(raw_reviews)
    for path in folder.glob("assets/labels/*.jsonl"):
        path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:12]))
    return folder


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Wheels go to a folder of their own, so the user's en_menuner stays as it is."""
    path = tmp_path / "site"
    path.mkdir()
    monkeypatch.setenv("PIP_TARGET", str(path))
    monkeypatch.setenv("PIP_UPGRADE", "1")
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "1")
    monkeypatch.setattr(
        "spacy_menuner.training.packaging.install.distributions",
        lambda name: Distribution.discover(name=name, path=[str(path)]),
    )
    return path


@pytest.fixture
def python(site, monkeypatch, capsys):
    """Runs `python -m`, and a project's steps, in this process: each new one takes seconds."""

    def run(command, capture=False):
        executable, _, module, *arguments = map(str, command)
        assert executable == sys.executable
        monkeypatch.setattr("sys.argv", [module, *arguments])
        try:
            runpy.run_module(module, run_name="__main__")
        except SystemExit as error:
            if error.code:
                raise

    def run_module(*arguments, **variables):
        options = [part for name, value in variables.items() for part in (f"--vars.{name}", value)]
        run([sys.executable, "-m", *arguments, *options])
        return capsys.readouterr().out

    monkeypatch.setattr("weasel.cli.run.run_command", run)
    # For each step, weasel reads project.yml again.
    monkeypatch.setattr("srsly.read_yaml", lambda path: deepcopy(parse_yaml(path.read_bytes())))
    return run_module


@pytest.fixture
def run(python):
    """`menuner run`, with variables as keywords."""
    return lambda *arguments, **variables: python("spacy_menuner", "run", *arguments, **variables)


@pytest.fixture(scope="session")
def tiny(bert):
    """Sizes and encoders, and nothing else."""
    return {
        "encoder": bert,
        "layers": 4,
        "pretrain_steps": 1,
        "pretrain_max_length": 32,
        "tagger_steps": 2,
        "train_steps": 2,
        "eval_steps": 2,
        "small_encoder": bert,
        "small_width": 32,
        "small_words": 100,
        "ablation_epochs": 1,
        "domain_words": 1000,
    }
