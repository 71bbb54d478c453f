"""The whole workflow, on a tiny encoder."""

import json
import runpy
import shutil
import subprocess
import sys
from collections import Counter

import pytest
import spacy
from spacy.vocab import Vocab

from spacy_menuner.corpus.docbin import read_docs
from support import MARKED, ROOT, make_examples

LOAD = """
import json, spacy
nlp = spacy.load("en_menuner")
dishes = [e.text for e in nlp("Try the mango lassi🫠!").ents]
print(json.dumps([nlp.meta, dishes, spacy.load("en_menuner_sm").pipe_names]))
"""


@pytest.fixture
def spacy_cli(project, tmp_path, monkeypatch, capsys):
    """Runs `spacy`, and a project's commands, in this process: each new one takes seconds."""

    def run(command, capture=False):
        _, _, module, *arguments = map(str, command)
        if module == "pip":
            subprocess.run(command, check=True)
            return
        monkeypatch.setattr("sys.argv", [module, *arguments])
        try:
            runpy.run_module(module, run_name="__main__")
        except SystemExit as error:
            assert not error.code

    def run_spacy(*arguments):
        run(["python", "-m", "spacy", *arguments])
        return capsys.readouterr().out

    monkeypatch.chdir(project)
    monkeypatch.setattr("weasel.cli.run.run_command", run)
    # The wheel goes to a folder of its own, so the user's en_menuner stays as it is.
    for name in ("PIP_TARGET", "PYTHONPATH"):
        monkeypatch.setenv(name, str(tmp_path / "site"))
    monkeypatch.setenv("PIP_UPGRADE", "1")
    return run_spacy


def as_options(variables):
    variables = dict.fromkeys(["train", "dev", "test"], "my export.conll") | variables
    return [part for name, value in variables.items() for part in (f"--vars.{name}", value)]


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "my project"
    for name in ("configs", "assets/starter"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "project.yml", folder)
    sentences = [
        "".join(f"{token.text} {token.ent_iob_}\n" for token in example.reference)
        for example in make_examples(spacy.blank("en"), MARKED)
    ]
    (folder / "my export.conll").write_text("\n".join(sentences))
    return folder


def test_from_annotations_to_an_installed_pipeline(project, spacy_cli, bert, tmp_path):
    encoder = shutil.copytree(bert, tmp_path / "encoder")
    variables = {
        "recipe": "tiny",
        "corpus_name": "eight sentences",
        "encoder": encoder,
        "layers": 4,
        "pretrain_steps": 2,
        "names": "assets/starter/names.txt",
        "mined_sentences": 3,
        "tagger_steps": 20,
        "train_steps": 100,
        "eval_steps": 50,
        "train_copies": 4,
        "card": "card.md",
        "small_encoder": encoder,
        "small_words": 300,
        "small_width": 32,
    }
    (project / "card.md").write_text("# A tiny model")
    options = as_options(variables)
    workflow = ["project", "run", "all", ".", *options]
    assert "learned from the tags of corpus/starter.spacy" in spacy_cli(*workflow)
    assert json.loads((project / "metrics/tiny/test.json").read_text())["f1"] == pytest.approx(1)

    again = spacy_cli(*workflow)
    assert "encoder is up to date" in again
    for step in ("convert", "finetune", "tagger", "train", "optimize", "evaluate", "package"):
        assert f"Skipping '{step}'" in again

    corpus = "corpus/tiny/dev.spacy"
    assert "100.00" in spacy_cli("evaluate", "training/tiny/model-best", corpus)
    assert spacy.load("training/tiny/model-final").resume_training().L2 == 0.01

    spacy_cli("project", "run", "distill", ".", *options)
    assert json.loads((project / "metrics/tiny/small-test.json").read_text())["f1"] > 0.3

    shutil.rmtree(project / "training")
    shutil.rmtree(encoder)
    meta, dishes, small_components = json.loads(
        subprocess.check_output([sys.executable, "-c", LOAD])
    )
    assert (meta["recipe"], meta["corpus"]) == ("tiny", "eight sentences")
    assert dishes == ["mango lassi"]
    assert small_components == ["menu_ner"]
    assert "Int8Encoder" in next(tmp_path.glob("site/en_menuner/*/config.cfg")).read_text()
    assert next(tmp_path.glob("site/en_menuner/*/README.md")).read_text() == "# A tiny model"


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
        "train_steps": 200,
        "eval_steps": 100,
    }


def test_from_annotations_to_mdsa_cnn(project, spacy_cli, mdsa_variables):
    workflow = ["project", "run", "mdsa", ".", *as_options(mdsa_variables)]
    spacy_cli(*workflow)
    assert json.loads((project / "metrics/mdsa-tiny/test.json").read_text())["f1"] > 0.9
    assert "Skipping 'train-mdsa'" in spacy_cli(*workflow)


def test_mdsa_cnn_learns_from_a_teacher(project, spacy_cli, mdsa_variables, saved_pipeline):
    reviews = [f"Our waiter brought the mango lassi to table {n} first." for n in range(20)]
    (project / "raw.txt").write_text("\n".join(reviews))
    variables = {"teacher": saved_pipeline, "domain_text": "raw.txt", "train_steps": 2, "swap": 0}
    variables = mdsa_variables | variables | {"case": 0, "typo": 0}
    workflow = ["project", "run", "mdsa-taught", ".", *as_options(variables)]
    spacy_cli(*workflow)
    corpus = spacy.load(project / "training/mdsa-tiny/model-best").config["paths"]["train"]
    counts = Counter(doc.text for doc in read_docs(project / corpus, Vocab()))
    assert {counts.pop(review) for review in reviews} == {2}
    assert list(counts.values()) == [8] * len(MARKED)
    assert "Skipping 'train-taught'" in spacy_cli(*workflow)


def test_the_papers_config_builds_the_papers_model(bert, saved_pipeline):
    overrides = {"paths.encoder": str(bert), "paths.tagger": str(saved_pipeline)}
    config = spacy.util.load_config(ROOT / "configs/paper.cfg", overrides, interpolate=True)
    nlp = spacy.blank("en")
    component = nlp.add_pipe(
        "menu_ner", config={"model": config["components"]["menu_ner"]["model"]}
    )
    component.initialize(lambda: make_examples(nlp))
    bilstm = next(node for node in component.model.walk() if node.name == "bilstm")
    sizes = [(lstm.input_size, lstm.hidden_size) for lstm in bilstm.shims[0].module.forwards]
    assert sizes == [(32 + 60 + 100, 512), (1024, 512)]
