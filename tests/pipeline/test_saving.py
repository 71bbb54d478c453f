import shutil
import subprocess
import sys

import pytest
import spacy
import srsly

from support import TEXTS, found, model_config, scores, train_pipeline


@pytest.mark.parametrize("name", ["bert", "roberta"])
def test_a_saved_pipeline_needs_no_encoder_folder(name, request, tmp_path):
    encoder = shutil.copytree(request.getfixturevalue(name), tmp_path / "encoder")
    nlp = train_pipeline(model_config(encoder), steps=20)
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(encoder)
    from_bytes = spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())
    expected = nlp(TEXTS[0])
    assert expected.ents
    for loaded in (spacy.load(tmp_path / "saved"), from_bytes):
        assert found(loaded(TEXTS[0])) == found(expected)
        assert scores(loaded(TEXTS[0])) == pytest.approx(scores(expected), abs=1e-5)


def test_a_later_format_asks_for_an_upgrade(saved_pipeline, tmp_path):
    path = shutil.copytree(saved_pipeline, tmp_path / "later") / "menu_ner" / "cfg"
    srsly.write_json(path, srsly.read_json(path) | {"format": 99})
    with pytest.raises(ValueError, match="upgrade spacy-menuner"):
        spacy.load(tmp_path / "later")


def test_the_entry_points_import_none_of_the_models():
    code = "import sys, spacy_menuner.registry; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in modules if name.startswith("spacy_menuner.")] == [
        "spacy_menuner.registry"
    ]
