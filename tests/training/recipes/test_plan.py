"""Recipes' files, and the command line."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import srsly

from spacy_menuner.training.opinions.files import PUBLIC
from spacy_menuner.training.recipes.plan import make_plan
from spacy_menuner.training.recipes.project import Project
from support import ROOT


def variables_of(recipe, **given):
    return make_plan(Project(Path.cwd()), recipe, "", given).variables


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("ful", "no recipe 'ful'; the nearest is 'full'"),
        ("bc2gm+tought", "the nearest is 'taught'"),
        ("gone.yml", "gone.yml: no such file"),
        ("full distil", "no workflow 'distil'; the nearest is 'distill'"),
        ("full --vars.train_step 5", "no variable 'train_step'; the nearest is 'train_steps'"),
        ("full --vars.seed", "--vars.seed needs a value"),
        ("full --seed 1", "expected --vars.NAME VALUE, found '--seed'"),
        ("full all fit", "expected --vars.NAME VALUE, found 'fit'"),
        ("full --vars.precision int4", "'int4' is not one of 'int8', 'float'"),
        ("full --vars.typo=2", "in the step augment: .*--typo"),
        ("full --vars.corpus_name 'a \"b\"'", "corpus_name .* cannot hold '\"'"),
        ("own", "needs --vars.train"),
        ("bc2gm+taught --vars.teacher t", "needs --vars.domain_text"),
    ],
)
def test_a_bad_command_is_refused_before_any_work(command, message, folder, run):
    with pytest.raises(SystemExit, match=message):
        run(*shlex.split(command))
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: ful", "no recipe 'ful'; the nearest is 'full'"),
        ("extends: mine.yml", "extends itself"),
        ("extend: full", "no key 'extend'; the nearest is 'extends'"),
        ("workflow: fits", "the nearest is 'fit'"),
        ("vars: {Layers: 2}", "the nearest is 'layers'"),
        ("vars: {gate: '${vars.recipes}'}", "the nearest is 'recipe'"),
        ("vars: {seed: [1, 2]}", "seed takes one value"),
        ("without: {reviews: {sed: 1}}", "the nearest is 'seed'"),
        ("layers: 2", "indent it under `vars:`"),
        ("- layers", "expected lines of"),
        ("vars:\n  seed: 1\n seed: 2", "line 3"),
        ("vars:\n  seed: 1\n  seed: 2", "duplicate key"),
    ],
)
def test_a_bad_recipe_file_is_refused_before_any_work(text, message, folder, run):
    (folder / "mine.yml").write_text(text)
    with pytest.raises(SystemExit, match=f"(?s)mine.yml.*{message}"):
        run("mine.yml")
    assert [path.name for path in folder.iterdir()] == ["mine.yml"]


def test_a_users_recipe_extends_others_and_has_its_own_folders(folder):
    (folder / "more").mkdir()
    (folder / "more/base.yml").write_text("extends: full\nvars: {seed: 1, layers: 2}")
    text = "\ufeffextends: base.yml\r\nvars:\r\n  layers: 3\r\n  card:\r\n  version: 1.10\r\n"
    (folder / "more/deep.yml").write_bytes(text.encode())
    found = variables_of("more/deep.yml", swap="0")
    expected = {"seed": "1", "layers": "3", "swap": "0", "card": "", "encoder": "roberta-base"}
    expected |= {"version": "1.10", "gate": "corpus/deep/opinions/train.spacy"}
    assert expected.items() <= found.items()


def test_a_corpus_does_not_take_the_name_of_the_one_that_it_replaces(folder):
    assert variables_of("full", data="copy")["corpus_name"] == "the MenuNER corpus"
    assert variables_of("full", train="mine.conll")["corpus_name"] == ""


def test_pretraining_needs_raw_text(folder):
    assert variables_of("own", train="a")["pretrain_steps"] == "0"
    assert variables_of("own", train="a", reviews="b")["pretrain_steps"] == "250"
    assert variables_of("bc2gm+encoder")["pretrain_steps"] == "0"
    assert variables_of("restaurant-2016+encoder")["reviews"] == "assets/paper/reviews"
    (folder / "assets/paper/pubmed").mkdir(parents=True)
    assert variables_of("bc2gm+encoder")["pretrain_steps"] == "250"


def test_the_project_has_no_idle_variable_and_no_step_that_weasel_may_skip():
    config = srsly.read_yaml(ROOT / "project.yml")
    text = "".join(p.read_text() for p in [ROOT / "project.yml", *ROOT.glob("configs/recipes/*")])
    assert set(re.findall(r"\$\{vars\.(\w+)\}", text)) == set(config["vars"])
    assert all(command["no_skip"] for command in config["commands"])


def test_each_asset_is_pinned_to_a_commit_and_has_a_place_of_its_own():
    assets = srsly.read_yaml(ROOT / "project.yml")["assets"]
    assert all(re.search("/[0-9a-f]{40}/", asset["url"]) for asset in assets)
    assert (
        len({a["dest"].lower() for a in assets}) == len({a["url"] for a in assets}) == len(assets)
    )
    checked = {asset["dest"] for asset in assets if "checksum" in asset}
    assert {f"assets/paper/{name}" for names in PUBLIC.values() for name in names} < checked


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("", "all recipe=starter train_steps=200"),
        ("full 'DATA=my data'", "all recipe=full 'dev=my data/menuner/test.txt' layers=8"),
        ("small", "all,distill recipe=full review_sentences=7000"),
        ("paper 'VARS=--vars.pretrain_steps 9'", "all pretrain_steps=9 train_steps=2610"),
        ("ablations", "ablations recipe=paper ablation_epochs=4"),
        (
            "own 'EXPORT=my export.zip' REVIEWS=r ANNOTATOR=ann LAYER=Dish UNFINISHED=true",
            "all 'train=my export.zip' dev= reviews=r annotator=ann layer=Dish unfinished=true",
        ),
        ("domain", "mdsa recipe=mdsa-ncbi-disease train_steps=2500 domain_dropout=0.25"),
        ("domain DATASET=bc2gm MODEL=menuner TEXT=t", "fit reviews=t train_steps=400"),
        ("domain DATASET=bc2gm TEACHER=a TEXT=t", "mdsa-taught teacher=a train_steps=4500"),
        (
            "domain DATASET=cars MODEL=cnn TRAIN=a DEV=b TEST=c STEPS=7 DROPOUT=0.1",
            "mdsa recipe=cnn-cars corpus_name=cars dev=b test=c train_steps=7 domain_dropout=0.1",
        ),
    ],
)
def test_make_is_a_shorthand(command, expected, folder, run, monkeypatch):
    monkeypatch.delenv("MAKEFLAGS", raising=False)
    dry_run = ["make", "--dry-run", "-C", ROOT, "VENV=unmade", *shlex.split(command)]
    lines = subprocess.check_output(dry_run, text=True).replace("\\\n", "").splitlines()
    assert not [line for line in lines if "[dev]" in line]
    (line,) = (line for line in lines if "menuner run" in line)
    calls = []
    monkeypatch.setattr(
        "weasel.cli.run.project_run", lambda _, name, overrides: calls.append((name, overrides))
    )
    run(*shlex.split(line)[2:])
    workflows, *settings = shlex.split(expected)
    assert [name for name, _ in calls] == workflows.split(",")
    found = {f"{name.removeprefix('vars.')}={value}" for name, value in calls[0][1].items()}
    assert set(settings) <= found


def test_an_empty_recipe_does_not_run_the_starter(run, folder):
    (folder / "mine.yml").write_text("# to do\n")
    with pytest.raises(SystemExit, match="the recipe is empty"):
        run("mine.yml")
