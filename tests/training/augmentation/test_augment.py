from collections import Counter

import pytest
import spacy

from spacy_menuner.corpus.docbin import read_docs
from support import MARKED, names, write_corpus

UNCHANGED = ["--swap", 0, "--case", 0, "--typo", 0]


@pytest.fixture
def augment(menuner, tmp_path):
    def run(*options, marked=MARKED):
        corpus = write_corpus(tmp_path / "train.spacy", marked)
        menuner("augment", corpus, tmp_path / "varied.spacy", *options)
        return read_docs(tmp_path / "varied.spacy", spacy.blank("en").vocab)

    return run


def test_only_sentences_with_no_word_of_a_name_take_turns(augment):
    marked = ["Good [hot pot]", "Too hot inside", "Good service", "Slow staff"]
    docs = augment(*UNCHANGED, "--copies", 4, "--negatives", 0.5, marked=marked)
    counts = Counter(doc.text for doc in docs)
    assert counts == {"Good hot pot": 4, "Too hot inside": 4, "Good service": 2, "Slow staff": 2}


def test_swapped_names_keep_their_label_case_and_context(augment):
    marked = ["I had [Pad Thai] and [tea|DRINK].", "Good [garlic naan].", "No [lassi|DRINK]"]
    docs = augment(*UNCHANGED, "--swap", 1, "--copies", 30, marked=marked)
    assert {doc.text for doc in docs if doc.text.startswith("I had")} == {
        f"I had {dish} and {drink}."
        for dish in ("Pad Thai", "Garlic Naan")
        for drink in ("tea", "lassi")
    }
    assert {(e.text.lower(), e.label_) for doc in docs for e in doc.ents} == {
        ("pad thai", "MENU"),
        ("garlic naan", "MENU"),
        ("tea", "DRINK"),
        ("lassi", "DRINK"),
    }


def test_letter_case(augment):
    docs = augment(*UNCHANGED, "--case", 1, "--copies", 30, marked=["Try [mom's Süßbrot] now"])
    assert {(doc.text, *names(doc)) for doc in docs} == {
        ("try mom's süßbrot now", "mom's süßbrot"),
        ("TRY MOM'S SÜSSBROT NOW", "MOM'S SÜSSBROT"),
        ("Try Mom's Süßbrot now", "Mom's Süßbrot"),
    }


def test_typos_stay_inside_the_name(augment):
    for doc in augment(*UNCHANGED, "--typo", 1, "--copies", 20, marked=["Lovely [biryani] there"]):
        (name,) = names(doc)
        assert name != "biryani" and set(name) <= set("biryani")
        assert doc.text == f"Lovely {name} there"


def test_an_extra_corpus_gives_sentences_and_names(augment, tmp_path):
    extra = write_corpus(tmp_path / "extra.spacy", ["More [injera] please"])
    docs = augment(*UNCHANGED, "--swap", 1, "--copies", 20, "--extra", extra, marked=["Try [dal]"])
    assert {"Try injera", "More dal please"} <= {doc.text for doc in docs}
    write_corpus(extra, ["A loud [fan|ASPECT]"])
    with pytest.raises(SystemExit, match=r"extra corpus has the labels \['ASPECT'\]"):
        augment("--extra", extra)


def test_the_seed_decides(augment):
    first, again, other = ([d.text for d in augment("--seed", seed)] for seed in (1, 1, 2))
    assert first == again != other
