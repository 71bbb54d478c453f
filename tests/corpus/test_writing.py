import errno
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from spacy_menuner.corpus.writing import replacing, write_text
from spacy_menuner.errors import InputError

KILLED_BETWEEN_FOLDERS = """
import os, pathlib, sys
from spacy_menuner.corpus.writing import replacing
pathlib.Path.replace = lambda *_: os._exit(9)
with replacing(pathlib.Path(sys.argv[1])) as draft:
    draft.mkdir()
"""


@pytest.fixture
def model(tmp_path):
    write_text(tmp_path / "model" / "weights", "old")
    return tmp_path / "model"


def contents(folder):
    return {str(p.relative_to(folder)): p.is_file() and p.read_text() for p in folder.rglob("*")}


def fill_disk(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_folder_is_replaced_whole(model, tmp_path):
    with replacing(model) as draft:
        write_text(draft / "config", "new")
    assert contents(tmp_path) == {"model": False, "model/config": "new"}


@pytest.mark.parametrize("step", [(Path, "write_text"), (Path, "replace")], ids=["write", "swap"])
def test_a_failure_names_the_output_and_keeps_the_old_one(model, tmp_path, monkeypatch, step):
    monkeypatch.setattr(*step, fill_disk)
    with pytest.raises(OSError) as failure, replacing(model) as draft:
        draft.mkdir()
        (draft / "weights").write_text("new")
    assert str(failure.value) == f"{model}: cannot be written: No space left on device"
    assert contents(tmp_path) == {"model": False, "model/weights": "old"}


def test_the_next_run_puts_back_a_folder_that_a_kill_left_aside(model, tmp_path):
    assert subprocess.run([sys.executable, "-c", KILLED_BETWEEN_FOLDERS, model]).returncode == 9
    with pytest.raises(KeyboardInterrupt), replacing(model):
        raise KeyboardInterrupt
    assert contents(tmp_path) == {"model": False, "model/weights": "old"}


def test_a_second_writer_is_refused(model):
    with FileLock(model / ".weights.lock"), pytest.raises(InputError, match="another run"):
        write_text(model / "weights", "new")
    assert (model / "weights").read_text() == "old"


def test_a_private_file_stays_private(model):
    (model / "weights").chmod(0o600)
    write_text(model / "weights", "new")
    assert (model / "weights").stat().st_mode & 0o777 == 0o600


def test_a_failure_to_read_keeps_its_own_name(model):
    with pytest.raises(FileNotFoundError, match="missing"), replacing(model):
        (model / "missing").read_text()
