from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from said import extracted
from spacy_menuner.analysis.report.attachment import is_about
from spacy_menuner.analysis.report.passages import passage
from spacy_menuner.analysis.report.points import points_of
from spacy_menuner.analysis.report.sides import Side

LIKED, DISLIKED = Side.LIKED, Side.DISLIKED


@pytest.mark.parametrize(
    ("side", "point", "opinions"),
    [
        (DISLIKED, "too oily", ["oily", "GREASY", "tooooo oily", "could be less oily"]),
        (LIKED, "not oily", ["not oily", "wasn’t greasy at all", "not too oily", "less oil"]),
        (LIKED, "spicy", ["nicely spicy"]),
        (DISLIKED, "too spicy", ["spicy", "way too spicy"]),
        (DISLIKED, "not spicy enough", ["not spicy", "could have been spicier"]),
        (DISLIKED, "cold", ["stone cold", "lukewarm", "not hot"]),
        (DISLIKED, "bland", ["tasteless", "no taste", "lacked flavour"]),
        (DISLIKED, "small portion", ["tiny", "quantity was less"]),
        (DISLIKED, "too soft", ["too soft"]),
        (LIKED, "very good", ["too good", "loved", "😍", "didn't disappoint"]),
        (DISLIKED, "mostly cabbage", ["mostly cabbage", "Really mostly cabbage"]),
    ],
)
def test_words_that_say_the_same_are_one_point(side, point, opinions):
    for opinion in opinions:
        assert [found.text for found in points_of(opinion, side)] == [point], opinion


def test_a_negation_ends_with_its_clause():
    assert [point.text for point in points_of("not oily and crisp", LIKED)] == ["not oily", "crisp"]


@pytest.mark.parametrize(
    ("opinion", "side"),
    [
        ("a bit salty", LIKED),
        ("too sweet", LIKED),
        ("crisp", DISLIKED),
        ("could be spicier", LIKED),
    ],
)
def test_the_other_half_of_a_mixed_opinion_makes_no_point(opinion, side):
    assert points_of(opinion, side) is None


@pytest.mark.parametrize(
    ("marked", "holds"),
    [
        ("The [dal+] and the [naan=] were {hot}", True),
        ("We got [dal+]. It was {hot}", True),
        ("We got [dal+] with [naan=]. The [naan=] was {hot}", False),
        ("We got [dal+] and {hot} [naan=]", False),
        ("We got [dal+]. The desserts were {hot}", False),
        ("Had [dal+] and the service was {good}", False),
    ],
)
def test_words_about_something_else_make_no_point(marked, holds):
    review = extracted(marked)
    dal, *others = [(dish["start"], dish["end"]) for dish in review["dishes"]]
    (words,) = [opinion for dish in review["dishes"] for opinion in dish["opinions"]]
    assert is_about(review["text"], dal, (words["start"], words["end"]), others) == holds


def test_each_phrase_of_the_list_stands_once_in_a_whole_row():
    text = files("spacy_menuner.analysis.report").joinpath("points.txt").read_text("utf-8")
    rows = [line.split("|") for line in text.splitlines() if line and not line.startswith("#")]
    assert {len(row) for row in rows} == {5}
    phrases = [phrase for row in rows for phrase in row[0].strip().split(", ")]
    assert sorted(phrases) == sorted(set(phrases))


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("Fine room.\nThe dal was cold (sadly!) Bye.", "The dal was cold (sadly!)"),
        ("Hi. We got dal. It was cold. Bye.", "We got dal. It was cold."),
        ("Hi.The dal, at Rs. 4.50, was cold.Bye", "The dal, at Rs. 4.50, was cold."),
        ("so " * 99 + "dal was cold" + " so" * 99, f"… {'so ' * 29}dal was cold{' so' * 29} …"),
    ],
)
def test_a_quote_runs_from_the_dishs_sentence_to_the_opinions(text, quoted):
    dish, opinion = text.index("dal"), text.index("cold")
    assert passage(text, (dish, dish + 3), [(opinion, opinion + 4)]).shown(text) == quoted


@given(st.text("aB .!\n", max_size=200), st.text("aB .!\n", max_size=200))
def test_a_quote_holds_its_dish(before, after):
    start, end, *_ = passage(f"{before}dal{after}", (len(before), len(before) + 3), [])
    assert 0 <= start <= len(before) < len(before) + 3 <= end <= len(before + after) + 3
