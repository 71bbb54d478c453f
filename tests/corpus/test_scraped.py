import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_menuner.corpus.language import is_english
from spacy_menuner.corpus.scraped import plain_text


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("pad thai.<br><BR />Spring rolls", "pad thai.\n\nSpring rolls"),
        ("mac &amp; cheese&nbsp;&#x1F600;", "mac & cheese 😀"),
        ("shepherd&amp;#39;s pie&lt;br&gt;", "shepherd's pie\n"),
        ('<a href="x" class=y>dal</a> <b>fry</b>', "dal fry"),
        (
            r"biryani.\nNaan, mac \u0026 cheese, it\'s \ud83d",
            "biryani.\nNaan, mac & cheese, it's ?",
        ),
        ("(Translated by Google) Great pizza  (Original) Ottima pizza", "Great pizza"),
        ("Ottima pizza\n\n(Translated by Google)\nGreat pizza", "Great pizza"),
        ("(Original) Ottima pizza (Translated by Google) Great pizza", "Great pizza"),
        ("Great pizza (Translated by Google) Ottima pizza", "Great pizza"),
        ("(Traducido por Google) Gran pizza (Original) Great pizza", "Great pizza"),
        ("butter chicken...More", "butter chicken..."),
        ("butter chicken … Read more\n", "butter chicken …"),
    ],
)
def test_scraped_text_is_made_plain(source, expected):
    assert plain_text(source).text == expected


@pytest.mark.parametrize(
    "text",
    [
        " I <3 fish&chips; hot&notable; <a bit cold> ",
        r"rice\noodles, 1\2 price",
        "The wings (Original) left us wanting... more",
    ],
)
def test_a_guests_own_marks_stay(text):
    assert plain_text(text).text == text


NOISE = st.lists(st.sampled_from(["dal ", "&amp;", "&amp;#39;", "<br>", "<b>", r"\n", "é"]))


@given(NOISE, NOISE, st.sampled_from(["", "Bueno &amp; rico (Translated by Google) "]))
def test_offsets_go_both_ways(before, after, original):
    source = f"{original}{''.join(before)} the mac &amp; cheese {''.join(after)}"
    plain = plain_text(source)
    span = (start := plain.text.index("mac & cheese")), start + 12
    assert source[slice(*plain.to_source(*span))] == "mac &amp; cheese"
    assert plain.from_source(*plain.to_source(*span)) == span


def test_the_original_has_no_place_in_the_plain_text():
    start, end = plain_text("(Translated by Google) Good (Original) Bueno").from_source(39, 44)
    assert start == end


@pytest.mark.parametrize(
    "text",
    [
        *("", "👍", "5/5", "Biryani", "Pollo con arroz y frijoles", "Coq au vin, crème brûlée"),
        *("Gajar ka halwa, dahi ke kebab, sarson ka saag", "Phở bò, bánh mì, gỏi cuốn"),
        "Biryani was ekdum mast and the naan bahut accha, we will be back",
        *("Non veg thali", "Som tam, khao soi, lo mein", "Bheja fry"),
        "chistorra cholay rohu paneer manchurian kulfi falooda golgappe rasmalai jalebi dal pho",
        "Muy bueno! The tacos were great",
        "The 小笼包 were great",
        "𝐆𝐫𝐞𝐚𝐭 𝐝𝐚𝐥",
        "dal makhani\npaneer tikka\ngarlic naan\nmango lassi\ngulab jamun\nkulfi falooda\nraita",
    ],
)
def test_english(text):
    assert is_english(text)


@pytest.mark.parametrize(
    "text",
    [
        *("La sopa de pollo estaba fría.", "Ottima pizza", "Sehr lecker", "Très bon accueil"),
        *("Biryani bahut acchi thi", "Food accha tha but service bilkul bekar hai"),
        *("खाना बहुत अच्छा था", "很好吃", "Очень вкусная pizza", "Biryani chala bagundi"),
        "Chakula kilikuwa kitamu sana lakini tulisubiri muda mrefu kabla ya kuhudumiwa jana usiku",
    ],
)
def test_not_english(text):
    assert not is_english(text)
