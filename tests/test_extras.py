import sys
from configparser import ConfigParser

import pytest

from spacy_menuner.extras import EXTRAS
from support import MARKED, ROOT, write_corpus


def test_the_advice_names_what_setup_cfg_does():
    config = ConfigParser()
    config.read(ROOT / "setup.cfg")
    extras = {name: text.split() for name, text in config["options.extras_require"].items()}
    del extras["dev"]
    assert {name: list(libraries.values()) for name, libraries in EXTRAS.items()} == extras


def test_without_matplotlib_a_plot_is_refused_but_a_recipe_goes_on(
    menuner, saved_pipeline, tmp_path, monkeypatch
):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path / "test.spacy", MARKED)
    command = "evaluate", saved_pipeline, "test.spacy", "--output=a.json", "--reliability=a.svg"
    with pytest.raises(SystemExit, match='pip install "matplotlib'):
        menuner(*command)
    assert not (tmp_path / "a.json").exists()
    assert "a.svg is left out" in menuner("step", *command)
    assert "a.json is up to date" in menuner("step", *command)
    with pytest.raises(SystemExit, match='pip install "matplotlib'):
        menuner("run", "ablations")
