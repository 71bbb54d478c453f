import pytest
import spacy
from spacy.tokens import Doc
from spacy.training import Example
from spacy.vocab import Vocab

from spacy_menuner.corpus.docbin import write_docs

WORDS = ["We", "ate", "dal"]
TAGS = ["PRP", "VBD", "NN"]


def corpus(path, tags):
    write_docs(path, [Doc(Vocab(), WORDS, [True, True, False], tags=tags)])
    return path


def tags_from(path):
    return [token.tag_ for token in spacy.load(path)("We ate dal")]


@pytest.mark.parametrize(
    ("own", "expected", "origin"),
    [(["A", "B", "C"], ["A", "B", "C"], "tag column of"), (None, TAGS, "has none")],
)
def test_the_corpus_tags_serve_or_else_the_fallback(tmp_path, menuner, own, expected, origin):
    options = ["--fallback", corpus(tmp_path / "starter.spacy", TAGS), "--steps", 20]
    output = menuner("tagger", corpus(tmp_path / "own.spacy", own), tmp_path / "out", *options)
    assert origin in output
    assert tags_from(tmp_path / "out") == expected


def test_no_tags_anywhere_is_an_error(tmp_path, menuner):
    with pytest.raises(SystemExit, match="no part-of-speech tags"):
        menuner("tagger", corpus(tmp_path / "own.spacy", None), tmp_path / "out")


def test_a_sourced_tagger_keeps_the_layer_that_it_listened_to(tmp_path, menuner):
    spacy.util.fix_random_seed(0)
    other = spacy.blank("en")
    other.add_pipe("tok2vec")
    listener = {"@architectures": "spacy.Tok2VecListener.v1", "width": 96, "upstream": "*"}
    other.add_pipe("tagger", config={"model": {"tok2vec": listener}})
    examples = [Example.from_dict(other.make_doc("We ate dal"), {"tags": TAGS})]
    optimizer = other.initialize(lambda: examples)
    for _ in range(20):
        other.update(examples, sgd=optimizer)
    other.to_disk(tmp_path / "other")
    output = menuner("tagger", "unused.spacy", tmp_path / "out", "--source", tmp_path / "other")
    assert "sourced from" in output
    assert tags_from(tmp_path / "out") == TAGS
