import shutil
import subprocess
import sys

import pytest
import spacy
import srsly

from spacy_menuner.corpus.loading import save_pipeline
from spacy_menuner.corpus.sentences import split_sentences
from spacy_menuner.registry import word_vectors
from support import MARKED, TEXTS, found, model_config, scores, train_pipeline, write_corpus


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


def test_the_entry_points_import_nothing_that_spacy_does_not():
    code = "import sys, spacy; old = {*sys.modules}; import spacy_menuner.registry; "
    code += "print(*{*sys.modules} - old)"
    # Thinc imports torch wherever it can, which would hide an import of ours.
    code = "import sys; sys.modules['torch'] = None; " + code
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.partition(".")[0] for name in modules} == {"spacy_menuner"}


@pytest.mark.parametrize("name", ["menu_ner/model", "tokenizer"])
def test_a_file_with_changed_bytes_is_named(name, saved_pipeline, tmp_path):
    path = shutil.copytree(saved_pipeline, tmp_path / "copy") / name
    data = path.read_bytes()
    path.write_bytes(data.replace(b"n't", b"n'x") if name == "tokenizer" else zeroed(data))
    with pytest.raises(ValueError, match=f"{name} is damaged"):
        spacy.load(tmp_path / "copy")


def zeroed(data):
    return data[: len(data) // 2] + bytes(64) + data[len(data) // 2 + 64 :]


@pytest.mark.parametrize("has_checksums", [True, False])
@pytest.mark.parametrize("name", ["menu_ner/model", "menu_ner/cfg", "vocab/strings.json"])
def test_a_truncated_file_gets_one_line(name, has_checksums, menuner, saved_pipeline, tmp_path):
    path = shutil.copytree(saved_pipeline, tmp_path / "copy") / name
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    if not has_checksums:
        (tmp_path / "copy/menu_ner/checksums.json").unlink()
    with pytest.raises(SystemExit, match=f"^Error: .*{name} is damaged; [^\n]*$"):
        menuner("tag", "dal", "--model", tmp_path / "copy")


def test_a_saved_pipeline_holds_no_word_that_it_has_read(nlp, tmp_path):
    expected = nlp(f"{TEXTS[0]} Call Zorbanna on 5550142.")
    save_pipeline(nlp, tmp_path / "saved")
    files = [path.read_bytes() for path in (tmp_path / "saved").rglob("*") if path.is_file()]
    assert not any(word in data for data in files for word in (b"Zorbanna", b"5550142"))
    assert found(spacy.load(tmp_path / "saved")(expected.text)) == found(expected)


def test_tuned_word_vectors_do_not_save_their_words(tmp_path):
    (tmp_path / "glove.txt").write_text("dal 1 2\n")
    block = word_vectors(str(tmp_path / "glove.txt"), tuned_words=9).initialize()
    block(list(split_sentences(spacy.blank("en")("Zorbanna"))), is_train=True)
    assert len(block.attrs["symbols"]) == 1
    assert b"Zorbanna" not in block.to_bytes()


@pytest.mark.parametrize(("chosen", "expected"), [(None, "1"), ("0", "0")])
def test_onnx_runtimes_telemetry_is_off_before_it_starts(chosen, expected, monkeypatch):
    # The import is stopped, so that no setting here can start the telemetry.
    code = """
import os, sys
def stop(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
        os._exit(0)
sys.addaudithook(stop)
import spacy_menuner.runtime.session
"""
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    if chosen:
        monkeypatch.setenv("ORT_DISABLE_TELEMETRY", chosen)
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == expected


def test_a_missing_cupy_is_named_before_any_work(menuner, tmp_path, monkeypatch):
    monkeypatch.setattr("thinc.util.has_cupy", False)
    monkeypatch.setattr("platform.system", lambda: "Linux")
    with pytest.raises(SystemExit, match="pip install 'cupy-cuda12x"):
        menuner("evaluate", "model", write_corpus(tmp_path / "dev.spacy", MARKED), "--gpu-id", 0)
