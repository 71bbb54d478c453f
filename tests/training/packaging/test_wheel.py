import json
import shutil
from zipfile import ZipFile

import pytest
import spacy
import srsly

from support import TEXTS, found


def test_a_pipeline_of_unknown_origin_gets_none_and_keeps_no_word_or_path(
    menuner, nlp, bert, tmp_path
):
    nlp("Ask for Zyxwvut")
    nlp.config["paths"] |= {"train": "acme.spacy", "dev": "clients/acme/dev.spacy"}
    nlp.to_disk(tmp_path / "model")
    assert str(bert) in (tmp_path / "model/config.cfg").read_text()
    assert "Zyxwvut" in (tmp_path / "model/vocab/strings.json").read_text()
    menuner("package", tmp_path / "model", tmp_path / "out", "--terms", "internal")
    with ZipFile(next(tmp_path.glob("out/*.whl"))) as wheel:
        content = b"".join(map(wheel.read, wheel.namelist()))
        meta = json.loads(wheel.read("en_menuner/meta.json"))
        wheel.extractall(tmp_path / "site")
    assert [
        word for word in ("Zyxwvut", "acme", bert.parent.name) if word.encode() in content
    ] == []
    assert (meta["recipe"], meta["corpus"], meta["terms"]) == (
        "not stated",
        "not stated",
        "internal",
    )
    assert meta["requirements"][1:3] == ["spacy-menuner[train]", "torch"]
    packaged = spacy.load(tmp_path / "site/en_menuner/en_menuner-0.1.0")
    assert packaged.pipe_names == meta["pipeline"] == [*nlp.pipe_names, "menu_linker"]
    assert list(map(found, packaged.pipe(TEXTS))) == list(map(found, nlp.pipe(TEXTS)))


def test_an_option_does_not_change_a_pipelines_origin(menuner, saved_pipeline, tmp_path):
    meta = shutil.copytree(saved_pipeline, tmp_path / "model") / "meta.json"
    srsly.write_json(meta, srsly.read_json(meta) | {"corpus": "the MenuNER corpus"})
    with pytest.raises(SystemExit, match="already: the MenuNER corpus"):
        menuner("package", meta.parent, tmp_path / "out", "--corpus", "the starter corpus")
