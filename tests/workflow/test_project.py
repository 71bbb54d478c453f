"""The whole workflow, as a user runs it, on a tiny encoder."""

import json
import os
import shutil
import subprocess
import sys

import pytest
import spacy

from support import MARKED, ROOT, make_examples

LOAD = """
import json, spacy
nlp = spacy.load("en_menuner")
dishes = [e.text for e in nlp("Try the mango lassi🫠!").ents]
print(json.dumps([nlp.meta, dishes, spacy.load("en_menuner_sm").pipe_names]))
"""


def run(folder, *arguments):
    # The wheel goes to a folder of its own, so the user's en_menuner stays as it is.
    site = str(folder.parent / "site")
    environment = os.environ | {"PIP_TARGET": site, "PIP_UPGRADE": "1", "PYTHONPATH": site}
    command = [sys.executable, *map(str, arguments)]
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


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


def test_from_annotations_to_an_installed_pipeline(project, bert, tmp_path):
    encoder = shutil.copytree(bert, tmp_path / "encoder")
    variables = dict.fromkeys(["train", "dev", "test"], "my export.conll") | {
        "recipe": "tiny",
        "corpus_name": "eight sentences",
        "encoder": encoder,
        "layers": 4,
        "pretrain_steps": 2,
        "tagger_steps": 20,
        "train_steps": 100,
        "eval_steps": 50,
        "train_copies": 4,
        "card": "card.md",
        "small_encoder": encoder,
        "small_words": 300,
    }
    (project / "card.md").write_text("# A tiny model")
    options = [part for name, value in variables.items() for part in (f"--vars.{name}", value)]
    workflow = ["-m", "spacy", "project", "run", "all", ".", *options]
    assert "learned from the tags of corpus/starter.spacy" in run(project, *workflow)
    assert json.loads((project / "metrics/tiny/test.json").read_text())["f1"] == pytest.approx(1)

    again = run(project, *workflow)
    assert "encoder is up to date" in again
    for step in ("convert", "finetune", "tagger", "train", "optimize", "evaluate", "package"):
        assert f"Skipping '{step}'" in again

    corpus = "corpus/tiny/dev.spacy"
    assert "100.00" in run(project, "-m", "spacy", "evaluate", "training/tiny/model-best", corpus)

    run(project, "-m", "spacy", "project", "run", "distill", ".", *options)
    assert json.loads((project / "metrics/tiny/small-test.json").read_text())["f1"] > 0.3

    shutil.rmtree(project / "training")
    shutil.rmtree(encoder)
    meta, dishes, small_components = json.loads(run(project, "-c", LOAD))
    assert (meta["recipe"], meta["corpus"]) == ("tiny", "eight sentences")
    assert dishes == ["mango lassi"]
    assert small_components == ["menu_ner"]
    assert "Int8Encoder" in next(tmp_path.glob("site/en_menuner/*/config.cfg")).read_text()
    assert next(tmp_path.glob("site/en_menuner/*/README.md")).read_text() == "# A tiny model"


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
