import pytest
import spacy

from spacy_menuner.corpus.tokenizer import add_review_rules
from spacy_menuner.models.sentences import split_sentences

NLP = add_review_rules(spacy.blank("en"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Good dal. Bad rice!! Why?", ["Good dal .", "Bad rice ! !", "Why ?"]),
        ('He said "go." We went', ['He said " go . "', "We went"]),
        ("naan\nrice\r\n\r\ndal", ["naan", "rice", "dal"]),
        ("It was... fine", ["It was ... fine"]),
        (" \u200b \n", []),
        ("tacos🫠 naan👍🏽. \u200bdal\u200b.", ["tacos 🫠 naan 👍 🏽 .", "dal ."]),
        ("naan(garlic) and rice!!Loved", ["naan ( garlic ) and rice !!", "Loved"]),
        ("-cake +tea biryani- good .dal", ["- cake + tea biryani - good .", "dal"]),
    ],
)
def test_sentences_hold_the_visible_words(text, expected):
    assert [" ".join(w.text for w in words) for words in split_sentences(NLP(text))] == expected
