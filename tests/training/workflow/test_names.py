import pytest
import spacy

from spacy_menuner.corpus.docbin import read_docs, write_docs
from spacy_menuner.corpus.parts import Part, to_doc
from spacy_menuner.errors import InputError
from spacy_menuner.training.workflow.names import write_with_reviews

NLP = spacy.blank("en")


def marked(text, label="MENU"):
    """Entities stand between bars."""
    return to_doc(NLP, [Part(part, label * (i % 2)) for i, part in enumerate(text.split("|"))])


def tags(path):
    docs = read_docs(path, NLP.vocab)
    return [" ".join(token.ent_iob_ for token in doc) for doc in docs]


@pytest.fixture
def folder(tmp_path):
    write_docs(tmp_path / "train.spacy", [marked("Ravi brought |dal| and fries")])
    write_docs(tmp_path / "dev.spacy", [marked("|Dal|")])
    write_docs(tmp_path / "reviews-train.spacy", [marked("Good |fries|. Thanks Ravi. Bye.")])
    return tmp_path


def add_reviews(folder, count):
    write_with_reviews(folder / "train.spacy", folder / "dev.spacy", folder, folder, count)


def test_the_corpus_is_followed_by_sentences_of_the_reviews(folder):
    add_reviews(folder, 2)
    assert tags(folder / "train.spacy") == ["O O B O O", "O B O", "O O O"]
    assert tags(folder / "dev.spacy") == ["B"]


def test_the_reviews_dev_sets_are_chosen_on_and_never_learned(folder):
    write_docs(folder / "yardstick-dev.spacy", [marked("No |lime soda|")])
    write_docs(folder / "yardstick-test.spacy", [marked("|Tea| or |coffee|")])
    add_reviews(folder, 100)
    assert tags(folder / "dev.spacy") == ["O B I"]
    assert len(tags(folder / "train.spacy")) == 4


def test_a_corpus_with_other_labels_is_refused(folder):
    write_docs(folder / "train.spacy", [marked("Hot |tea|", "DRINK")])
    with pytest.raises(InputError, match=r"DRINK.*review_sentences"):
        add_reviews(folder, 2)
