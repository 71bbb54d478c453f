import gc
import os
import tarfile

os.environ["HF_HUB_OFFLINE"] = "1"
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# Tiny models gain nothing by threads, and spinning ones would starve the other test process.
os.environ["OMP_NUM_THREADS"] = "1"
os.environ["OMP_WAIT_POLICY"] = "PASSIVE"

import pytest
import spacy
from hypothesis import settings

from quicker import make_pipelines_quicker
from spacy_menuner.cli import main
from support import ROOT, make_bert, make_roberta, model_config, train_pipeline

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50)
settings.load_profile("seeded")
make_pipelines_quicker()


def pytest_collection_modifyitems(items):
    # The workflow's test is as long as all the others, which can run beside it.
    items.sort(key=lambda item: item.path.name != "test_project.py")
    # The collector need not go over the libraries' objects again and again.
    gc.freeze()


@pytest.fixture(scope="session")
def bert(tmp_path_factory):
    return make_bert(tmp_path_factory.mktemp("bert"))


@pytest.fixture(scope="session")
def roberta(tmp_path_factory):
    return make_roberta(tmp_path_factory.mktemp("roberta"))


@pytest.fixture(scope="session")
def saved_pipeline(bert, tmp_path_factory):
    path = tmp_path_factory.mktemp("pipeline")
    train_pipeline(model_config(bert)).to_disk(path)
    return path


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """A folder of what the release saved."""
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(ROOT / "tests/release/saved.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture
def nlp(saved_pipeline):
    return spacy.load(saved_pipeline)


@pytest.fixture
def menuner(monkeypatch, capsys):
    """Run a command. Returns its output, or raises SystemExit with its error."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["menuner", *map(str, arguments)])
        try:
            main()
        except SystemExit as error:
            if error.code:
                raise
        return capsys.readouterr().out

    return run
