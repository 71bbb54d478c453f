"""spacy-menuner's own wheel, which carries the project."""

import os
import shutil
import subprocess
import sys
from email import message_from_bytes
from zipfile import ZipFile

import build
import pyproject_hooks
import pytest
import spacy
from packaging.requirements import Requirement

from spacy_menuner.training.recipes.project import shipped_files
from support import ROOT, copy_source

IN_ONE_PROCESS = """
import sys, weasel.cli.run
import spacy_menuner.cli as cli
assert "unpacked" in cli.__file__
weasel.cli.run.run_command = lambda command, capture: cli.app(command[3:], standalone_mode=False)
cli.main()
"""


def built(source, kind, output):
    runner = pyproject_hooks.quiet_subprocess_runner
    return build.ProjectBuilder(source, runner=runner).build(kind, output)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """By way of the sdist, so that it lacks what that does."""
    scratch = tmp_path_factory.mktemp("package")
    clone = copy_source(scratch / "clone")
    (clone / "assets/paper").mkdir()
    (clone / "assets/paper/train.txt").write_text("not to be redistributed")
    shutil.unpack_archive(built(clone, "sdist", scratch), scratch / "sdist", filter="data")
    return built(next((scratch / "sdist").iterdir()), "wheel", scratch)


def test_a_plain_install_trains_and_leaves_out_the_rare_steps(wheel):
    with ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith("/METADATA"))
        lines = message_from_bytes(archive.read(name)).get_all("Requires-Dist")
    required = {needed.name for needed in map(Requirement, lines) if not needed.marker}
    assert {"spacy", "torch", "onnx", "pyarrow", "rdflib"} <= required
    assert not {"matplotlib", "floret", "pyspark"} & required


def test_the_wheel_has_each_project_file_and_no_download(wheel):
    prefix = "spacy_menuner/_project/"
    with ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if name.startswith(prefix)]
        carried = {name.removeprefix(prefix): archive.read(name) for name in names}
    assert carried == {name: path.read_bytes() for name, path in shipped_files().items()}
    assert {"project.yml", "configs/recipes/full.yml", "assets/starter/train.iob"} < set(carried)
    assert {"assets/labels/written.jsonl", "assets/labels/held-out.txt"} < set(carried)
    assert not [name for name in carried if name.startswith("assets/paper")]


def test_the_starter_trains_and_installs_in_an_empty_folder(wheel, folder, site, tiny, tmp_path):
    shutil.unpack_archive(wheel, tmp_path / "unpacked", "zip")
    environment = os.environ | {"PYTHONPATH": f"{site}{os.pathsep}{tmp_path / 'unpacked'}"}
    variables = tiny | {"train": "assets/starter/dev.iob", "finetune_epochs": 0}
    options = [f"--vars.{name}={value}" for name, value in variables.items()]
    command = [sys.executable, "-c", IN_ONE_PROCESS, "run", "starter", *options]
    subprocess.run(command, env=environment, check=True)
    nlp = spacy.load(next(site.glob("en_menuner/en_menuner-*")))
    assert (nlp.meta["corpus"], nlp.meta["terms"]) == ("the model-labelled starter corpus", "MIT")
    assert nlp.pipe_names == ["tagger", "menu_ner", "menu_linker", "menu_sentiment"]


def test_the_wheel_has_the_catalogue_and_its_notice(wheel):
    folder = "spacy_menuner/corpus/catalogue"
    with ZipFile(wheel) as archive:
        for name in (f"{folder}/catalogue.tsv", f"{folder}/NOTICE"):
            assert archive.read(name) == (ROOT / name).read_bytes()
