import pytest

from spacy_menuner.analysis.report.variants import group_variants


@pytest.mark.parametrize(
    "names",
    [
        ["samosa", "Samosas"],
        ["biryani", "biriyani", "briyani", "biryanis"],
        ["dal", "daal", "dhal", "dahl"],
        ["paneer", "panir", "panner"],
        ["mac and cheese", "mac & cheese"],
        ["ice cream", "icecream", "ice-creams"],
        ["crêpe", "crepes"],
        ["sandwich", "sandwiches"],
        ["curry", "curries"],
        ["potato", "potatoes"],
        ["seekh kebab", "seekh kabab"],
        ["dal makhani", "daal makhni"],
        ["veg biryani", "veg briyani"],
    ],
)
def test_variants_are_one_dish(names):
    assert len(set(group_variants(dict.fromkeys(names, 1)).values())) == 1


def test_near_words_stay_apart():
    names = "pasta pista butter batter beer beef rice ice chili chai lassi pie cake coke naan"
    keys = group_variants(dict.fromkeys(names.split(), 1))
    assert len(set(keys.values())) == len(keys)


@pytest.mark.parametrize(
    "names",
    [
        ["cherry coke", "cherry cake"],
        ["paper dosa", "pepper dosa"],
        ["chicken pasta", "chicken pista"],
        ["butter prawns", "batter prawns"],
        ["orange soda", "orange sada"],
    ],
)
def test_a_long_name_does_not_hide_another_word(names):
    assert len(set(group_variants(dict.fromkeys(names, 1)).values())) == 2
