"""What can be known at the start stops a run there."""

import sys

import pytest
import transformers

from spacy_menuner.cli.steps import corpora


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"card": "gone.md"}, "the variable card is 'gone.md', which does not exist"),
        ({"gate": "gone.spacy"}, "the variable gate"),
        ({"tagger": "en_core_gone"}, "the variable tagger"),
        ({"config": "gone.cfg"}, "the variable config"),
        ({"config": "project.yml"}, "not a spaCy config"),
        ({"version": "1.0-beta"}, "expected one such as 1.2.0"),
        ({"layers": 5}, "has 4 layers"),
        ({"gate": "corpus/starter.spacy", "small_encoder": "no/such"}, "cannot open the encoder"),
        ({"gpu_id": 99}, "GPU"),
        ({"config": "configs/domains/cnn.cfg", "general_vectors": "gone"}, "general_vectors is"),
    ],
    ids=str,
)
def test_plain_spacy_refuses_it_too(variables, message, project, python, tiny):
    with pytest.raises(SystemExit, match=message):
        python("spacy", "project", "run", "all", ".", **tiny | variables)
    assert not (project / "corpus").exists()


def test_an_encoder_that_cannot_be_int8_needs_float(project, run, tmp_path):
    transformers.ModernBertConfig().save_pretrained(tmp_path / "modern")
    with pytest.raises(SystemExit, match="int8"):
        run("starter", encoder=tmp_path / "modern")
    assert not (project / "corpus").exists()
    run("starter", "check", encoder=tmp_path / "modern", precision="float")


def test_only_vectors_need_floret(project, run, tiny, monkeypatch):
    monkeypatch.setitem(sys.modules, "floret", None)
    run("starter", "check", **tiny)
    with pytest.raises(SystemExit, match='pip install "floret'):
        run("domain", train="assets/starter/train.iob", test="assets/starter/test.iob")
    assert not (project / "corpus").exists()


def test_the_options_of_an_export_reach_split(project, run, monkeypatch):
    def split(source, output, **options):
        sys.exit(f"{source} {options}")

    monkeypatch.setattr(sys.modules[corpora.__module__], "split", split)
    with pytest.raises(SystemExit) as error:
        run("own", "convert", train="a.zip", layer="Dish", annotator="ann", unfinished="true")
    assert error.value.code == "a.zip {'layer': 'Dish', 'annotator': 'ann', 'unfinished': True}"
