import inspect
import shutil

import pytest
from filelock import FileLock

from spacy_menuner.cli import app
from spacy_menuner.cli.guard import READS, uses_of
from spacy_menuner.corpus.guard import guard_outputs
from spacy_menuner.errors import InputError
from support import MARKED, write_corpus


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path / "gold.spacy", MARKED)
    (tmp_path / "reviews").mkdir()
    (tmp_path / "reviews" / "a.jsonl").write_text('{"text": "Good dal."}\n')
    return tmp_path


def test_every_output_parameter_is_marked():
    for command in app.registered_commands:
        if "output" in inspect.signature(command.callback).parameters:
            assert uses_of(command.callback).get("output", READS) is not READS, command.callback


@pytest.mark.parametrize(
    "command",
    [
        "convert gold.spacy gold.spacy",
        "augment other.spacy gold.spacy --extra gold.spacy",
        "mine reviews other.spacy gold.spacy --exclude gold.spacy",
        "compare a b gold.spacy --page gold.spacy",
        "extract reviews/a.jsonl reviews/../reviews/a.jsonl",
        "benchmark reviews --plot reviews/a.jsonl",
        "pretrain reviews/a.jsonl reviews",
    ],
)
def test_no_command_replaces_what_it_reads(command, menuner, folder):
    with pytest.raises(SystemExit, match="would replace the input"):
        menuner(*command.split())


@pytest.mark.parametrize("command", ["optimize", "calibrate"])
def test_a_pipeline_is_not_replaced_by_what_is_made_of_it(command, menuner, saved_pipeline, folder):
    shutil.copytree(saved_pipeline, "model")
    with pytest.raises(SystemExit, match="would replace the input model"):
        menuner(command, "model", "gold.spacy", "model")


def test_a_link_does_not_hide_an_input(folder):
    (folder / "link").symlink_to("gold.spacy")
    with pytest.raises(InputError, match="would replace the input"):
        guard_outputs([folder / "link"], [folder / "gold.spacy"])


def test_two_outputs_do_not_share_a_name(menuner, folder):
    with pytest.raises(SystemExit, match="two outputs"):
        menuner("evaluate", "model", "gold.spacy", "--output", "a", "--errors", "./a")


def test_a_file_that_was_not_named_is_replaced_only_if_it_is_ours(folder):
    guard_outputs([], unnamed={folder / "gold.spacy": lambda path: True})
    guard_outputs([], unnamed={folder / "new.csv": lambda path: False})
    with pytest.raises(InputError, match="not an earlier result"):
        guard_outputs([], unnamed={folder / "gold.spacy": lambda path: False})


def test_a_second_run_on_one_output_is_refused(menuner, folder):
    with FileLock(".tuned.lock"), pytest.raises(SystemExit, match="another run is writing tuned"):
        menuner("finetune", "gold.spacy", "tuned")
