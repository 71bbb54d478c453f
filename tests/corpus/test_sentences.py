import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_menuner.corpus import tokenizer
from spacy_menuner.corpus.sentences import sentence_texts, split_sentences
from spacy_menuner.corpus.tokenizer import add_review_rules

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
        ("Chilli chickenWhite sauce pasta", ["Chilli chicken", "White sauce pasta"]),
        ("a ShackBurger at McDonalds by iPhone", ["a Shack Burger at McDonalds by iPhone"]),
        (
            "Butter ChickenVeg Roll, then teaI left",
            ["Butter Chicken", "Veg Roll , then tea", "I left"],
        ),
        ("Dal 4/5Naan 5/5tea 7Up 2nd", ["Dal 4/5", "Naan 5/5 tea 7Up 2nd"]),
        ("NF-kappaB binds Brca1 and p42mapk", ["NF - kappaB binds Brca1 and p42mapk"]),
        ("1. Rolls2. Chicken65", ["1 .", "Rolls 2 .", "Chicken 65"]),
        ("•dal ▪naan¶tea→pho --pie>>rice~", ["• dal ▪ naan ¶ tea → pho -- pie >> rice ~"]),
        ("beer/ wine /tea w/ ice", ["beer / wine / tea w/ ice"]),
        ("dal❤️Naan😋.Tea", ["dal ❤ Naan 😋 .", "Tea"]),
        ("dal/Rice and non-Veg", ["dal / Rice and non - Veg"]),
        ("1.Pho 2)Dal:-4.5/5,naan,2 rotis", ["1 .", "Pho 2 ) Dal : - 4.5/5 , naan , 2 rotis"]),
        ("soup(2 bowls),rice.then tea-5/5", ["soup ( 2 bowls ) , rice .", "then tea - 5/5"]),
        ("fries.*Cake•Tea#pie (hot).Dal", ["fries .", "* Cake • Tea # pie ( hot ) .", "Dal"]),
        ("1,000 at 7:30 p.m. in the U.S.A. :)", ["1,000 at 7:30 p.m. in the U.S.A. :)"]),
        (
            "yelp.com www.pho.in http://a.in/b?c a@b.in",
            ["yelp.com www.pho.in http://a.in/b?c a@b.in"],
        ),
        ("-cake +tea biryani- good .dal", ["- cake + tea biryani - good .", "dal"]),
    ],
)
def test_sentences_hold_the_visible_words(text, expected):
    assert [" ".join(w.text for w in words) for words in split_sentences(NLP(text))] == expected


def test_a_text_is_cut_where_its_doc_is():
    text = ' Dr. Rao said "go."  Good dal!!Bad rice\nNaan '
    assert sentence_texts(text) == ['Dr. Rao said "go."', "Good dal!!", "Bad rice", "Naan"]


@pytest.mark.parametrize("mark", ["!", "😍", "?!", "_", "❤️"])
def test_a_long_run_of_marks_is_one_token(mark):
    run = mark * 2000
    assert [token.text for token in NLP(f"{run}dal naan{run}")] == [run, "dal", "naan", run]


@pytest.fixture(scope="module")
def without_shortcuts():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tokenizer, "add_shortcuts", lambda nlp: nlp)
        return add_review_rules(spacy.blank("en"))


BITS = ["a", "dal", "Veg", "US", "C", "km", "5", "'s", "’S", ".com", "http://"]
BITS += " .,-+!?()/:@$€°…🫠é•~"


@settings(max_examples=500)
@given(st.lists(st.sampled_from(BITS)).map("".join))
def test_the_shortcuts_change_no_token(without_shortcuts, text):
    assert NLP.tokenizer.suffix_search != without_shortcuts.tokenizer.suffix_search
    assert [token.text for token in NLP(text)] == [token.text for token in without_shortcuts(text)]
