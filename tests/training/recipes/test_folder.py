"""The copies of the project's files in the folder of a run."""

import os
import subprocess
import sys

import pytest

from spacy_menuner.errors import InputError
from spacy_menuner.training.recipes.project import Project
from support import ROOT


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Makes the package ship these files."""

    def ship(**texts):
        for name, text in texts.items():
            (tmp_path / name).write_text(text)
        files = {name: tmp_path / name for name in texts}
        monkeypatch.setattr("spacy_menuner.training.recipes.project.shipped_files", lambda: files)

    return ship


def visible(folder):
    return {path.name: path.read_text() for path in folder.glob("[!.]*")}


def test_an_upgrade_renews_the_copies_and_spares_the_users_changes(folder, release):
    release(a="old", b="same", dropped="x", adopted="x")
    Project(folder).update()
    for name in ("b", "adopted"):
        (folder / name).write_text("mine")
    release(a="new", b="same", added="y")
    Project(folder).update()
    assert visible(folder) == {"a": "new", "b": "mine", "adopted": "mine", "added": "y"}


def test_a_changed_copy_from_another_release_is_refused(folder, release):
    release(a="old")
    Project(folder).update()
    (folder / "a").write_text("mine")
    release(a="new")
    with pytest.raises(InputError, match="a has your changes, but is from another release"):
        Project(folder)


@pytest.mark.parametrize("name", ["project.yml", "configs/default.cfg"])
def test_a_users_file_of_the_same_name_is_left_alone(name, folder, run):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text("mine")
    with pytest.raises(SystemExit, match=f"{name} is not spacy-menuner's"):
        run("starter")
    assert [path.read_text() for path in folder.rglob("*") if path.is_file()] == ["mine"]


def test_a_clone_is_run_as_it_is(folder, release):
    (folder / "spacy_menuner").mkdir()
    (folder / "project.yml").write_text("changed")
    release(**{"project.yml": "shipped", "other": "x"})
    Project(folder).update()
    assert Project(folder).file("project.yml").read_text() == "changed"
    assert {path.name for path in folder.iterdir()} == {"spacy_menuner", "project.yml"}


def test_steps_run_with_the_same_python_and_nothing_on_the_path(folder):
    command = [sys.executable, "-m", "spacy_menuner", "run", "starter", "fetch"]
    environment = os.environ | {"PATH": "", "PYTHONPATH": str(ROOT)}
    assert sys.executable in subprocess.check_output(command, env=environment, encoding="utf-8")


def test_windows_quoting_reaches_a_step_as_posix_quoting_does(project, run, iob, monkeypatch):
    (project / "Ann's café.conll").write_text(iob)
    run("starter", "convert")
    monkeypatch.setattr("weasel.util.commands.is_windows", True)
    monkeypatch.setattr("sys.platform", "win32")
    run("own", "convert", train="Ann's café.conll", recipe="my own")
    assert "Ann's caf" in (project / "corpus/my own/origin.json").read_text()
    assert (project / "corpus/my own/test.spacy").exists()
