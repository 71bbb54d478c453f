import pytest
import spacy
from spacy.tokens import Doc, DocBin
from spacy.training import Corpus
from spacy.vocab import Vocab

from spacy_menuner.corpus.docbin import read_docs, write_docs
from spacy_menuner.corpus.gold import NO_ENTRY, Target, cut, get_targets, set_targets

ENGLISH = spacy.blank("en")
TARGETS = [
    Target(7, 10, "negative", ((19, 23),), "Q1"),  # dal: cold
    Target(25, 33, "positive", ((38, 41), (46, 51)), NO_ENTRY),  # Pad thai: hot, fresh
    Target(53, 58, "neutral", ()),  # Staff, which is no entity
    Target(67, 70),  # tea
]


@pytest.fixture
def doc():
    doc = ENGLISH("We had dal. It was cold. Pad thai was hot and fresh. Staff brought tea.")
    doc.ents = [doc.char_span(*extent, "MENU") for extent in [(7, 10), (25, 33), (67, 70)]]
    set_targets(doc, TARGETS)
    return doc


def test_the_layers_survive_a_corpus_and_spacys_reader(doc, tmp_path):
    write_docs(tmp_path / "a.spacy", [doc])
    assert get_targets(read_docs(tmp_path / "a.spacy", Vocab())[0]) == TARGETS
    (example,) = Corpus(tmp_path / "a.spacy")(spacy.blank("en"))
    assert get_targets(example.reference) == TARGETS
    assert example.get_aligned_ner()[:3] == ["O", "O", "U-MENU"]


def test_a_corpus_of_entities_alone_has_the_rest_unknown(tmp_path):
    DocBin(docs=[Doc(Vocab(), ["pho"], ents=["B-MENU"])]).to_disk(tmp_path / "a.spacy")
    assert get_targets(read_docs(tmp_path / "a.spacy", Vocab())[0]) == [Target(0, 3)]


def test_polarity_may_be_known_where_entities_are_not():
    doc = ENGLISH("Rude staff")
    set_targets(doc, [Target(5, 10, "negative", ((0, 3),))])
    assert get_targets(doc) == [Target(5, 10, "negative", ((0, 4),))]
    assert not doc.has_annotation("ENT_IOB")


def test_setting_replaces_every_layer(doc):
    set_targets(doc, [])
    assert get_targets(doc) == [Target(7, 10), Target(25, 33), Target(67, 70)]


def test_a_cut_keeps_what_is_inside_and_makes_the_rest_unknown(doc):
    assert get_targets(cut(doc[:4])) == [Target(7, 10, "negative", None, "Q1")]
    assert get_targets(cut(doc[8:15])) == [Target(0, 8, "positive", ((13, 16), (21, 26)), NO_ENTRY)]
    for half in (doc[8:9], doc[9:10]):
        assert [token.ent_iob_ for token in cut(half)] == [""]
        assert get_targets(cut(half)) == []


def test_pieces_join_again(doc):
    assert get_targets(Doc.from_docs([cut(doc[:8]), cut(doc[8:15]), cut(doc[15:])])) == TARGETS


@pytest.mark.parametrize(
    ("target", "message"),
    [(Target(53, 58, link="Q2"), "only an entity"), (Target(90, 95, "neutral"), "no word")],
)
def test_a_bad_target_changes_nothing(doc, target, message):
    with pytest.raises(ValueError, match=message):
        set_targets(doc, [target])
    assert get_targets(doc) == TARGETS
