import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_menuner.corpus.catalogue.entries import catalogue
from spacy_menuner.linking.linker import Linker
from spacy_menuner.linking.naming import describe, family
from spacy_menuner.linking.words import search_key


@pytest.mark.parametrize(
    "names",
    [
        "samosa, Samosas",
        "biryani, biriyani, briyani, BIRYANIS, our famous biryani",
        "dal makhani, daal makhni, dhal makhani",
        "dahi kebab, dahi ke kebabs, dahi k kabab",
        "mayo, mayonnaise",
        "mac and cheese, mac & cheese, mac n' cheese",
        "vanilla ice cream, vanilla icecream, Vanilla Ice-Creams",
        "crêpe, crepes",
        "makki di roti, makki ki roti, makai ki roti",
        "tandoori chicken, chicken tandoori, tandoori murgh, tandoor chiken",
        "aloo paratha, potato parantha",
        "virgin mojito, virgin mohito",
        # No entries.
        "zorbling curry, Zorbling Curries",
        "zorbling veg kebab, zorbling vegetable ke kababs",
        "paneer zorbaak, panner zorbaks",
    ],
)
def test_variants_share_a_name(names):
    assert len(set(map(describe, names.split(", ")))) == 1


@pytest.mark.parametrize(
    "names",
    [
        "cherry coke, cherry cake",
        "papaya, Papiya",
        "prawn, Praveen",
        "brown cake, brownie cake",
        "paper dosa, pepper dosa",
        "chicken pasta, chicken pista",
        "buttered prawns, battered prawns",
        "charred salad, chard salad",
        "melted chocolate, malted chocolate",
        "chilled beer, chilli beer",
        "chicken fry, chicken fries, chicken",
        "milk chocolate, chocolate milk",
        "veg platter, non veg platter",
        "chicken 65, chicken",
        "tako salad, taco salad",
        "zorbling makki, zorbling maki",
        "पनीर, पानी",
    ],
)
def test_near_words_stay_apart(names):
    names = names.split(", ")
    assert len({describe(name).name for name in names}) == len(names)
    assert len(set(map(search_key, names))) == len(names)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("zorbling biryani", ("", "zorbling biryani", "dish", "biryani")),
        ("Zorbling Lassi with nuts", ("", "zorbling lassi with nut", "drink", "lassi")),
        ("zorbling prawns", ("", "zorbling prawn", "dish", "shrimp")),
        ("zorbling sauce", ("", "zorbling sauce", "ingredient", "sauce")),
        ("chicken zorbling", ("", "chicken zorbling", None, "")),
        ("Pradeep", ("", "pradeep", None, "")),
    ],
)
def test_what_is_no_entry_has_a_parent_where_its_head_is_known(text, expected):
    assert describe(text) == expected


@pytest.mark.parametrize(
    ("text", "parent"),
    [
        ("zorbling pancakes and bacon", "pancake"),
        ("zorbling burger & fries", "burger"),
        ("zorbling lamb and mint", "lamb"),
        ("zorbling mint and lamb", "lamb"),
        ("zorbling mint and walnuts", ""),
        ("zorbling mint and walnut pizza", "pizza"),
    ],
)
def test_the_parent_of_two_foods_is_the_main_one(text, parent):
    assert describe(text).parent == parent


def test_a_family_goes_up_to_its_root():
    assert family("chicken dum biryani")[-1] == "biryani"
    assert family("Pradeep") == []


def test_every_name_of_the_catalogue_leads_to_its_entry():
    names = [(name, entry.id) for entry in catalogue().values() for name in entry.names]
    assert [(name, describe(name).id) for name, id_ in names if describe(name).id != id_] == []


@given(st.text(max_size=30) | st.text("ak &()-7'é\n", max_size=8))
def test_any_text_can_be_a_mention_an_item_and_a_restaurant(text):
    linker = Linker()
    linker.set_menu([text, "Dal"], text)
    for link in linker.link(text, [(0, len(text))], "another " + text) + linker.link(
        text, [], text
    ):
        assert link.name or not text.strip()
        assert 0 <= link.start <= link.end <= len(text)


def test_maki_is_no_corn_and_tako_no_taco():
    linker = Linker()
    linker.set_menu(["Corn Salad", "Taco", "Salmon Maki"])
    for text, item in [("maki salad", None), ("makki salad", "Corn Salad"), ("tako", None)]:
        assert [link.item for link in linker.link(text, [(0, len(text))])] == [item]
