"""What a report claims, and what it will not."""

import json
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import NormalDist

import pytest

from said import cells
from spacy_menuner.analysis.report import chance
from spacy_menuner.analysis.report.changes import find_changes
from spacy_menuner.analysis.report.mentions import Mention
from spacy_menuner.analysis.report.ranking import rank
from spacy_menuner.analysis.report.reviews import Named, Review
from spacy_menuner.analysis.report.sides import Side
from spacy_menuner.analysis.report.verdicts import lower_bound, verdict


def opinions(dish, liked, disliked, praise="crisp", complaint="greasy"):
    texts = [f"[{dish}+] was {{{praise}}}"] * liked + [f"[{dish}-] was {{{complaint}}}"] * disliked
    return [{"text": text} for text in texts]


@pytest.mark.parametrize(("count", "total"), [(5, 5), (40, 50), (1, 900)])
def test_the_bound_is_the_least_share_that_chance_allows(count, total):
    share = lower_bound(count, total)
    score = (count / total - share) / (share * (1 - share) / total) ** 0.5
    assert NormalDist().cdf(score) == pytest.approx(0.95, abs=1e-4)


def test_verdicts():
    assert [verdict(*counts) for counts in [(4, 0), (5, 0), (4, 2), (30, 20), (1, 9)]] == [
        *("too few to say", "promote", "no clear verdict", "fix", "fix or drop")
    ]


def test_the_surest_dishes_come_first_and_ingredients_only_when_asked_for(report):
    reviews = opinions("pho", 2, 0) + opinions("dosa", 5, 0) + opinions("idli", 46, 4)
    reviews += opinions("samosa", 1, 6) + opinions("garlic", 0, 9)
    said = report(reviews)
    assert "Promote\n  idli: 46 of 50 liked it (crisp, 46)\n  dosa: 5 of 5" in said
    assert "Fix or drop\n  samosa: 6 of 7 disliked it (too oily, 6)\nMost" in said
    assert "garlic: 9 of 9 disliked" in report(reviews, "--ingredients")
    assert "too few to say" in report(opinions("pho", 2, 0))


def test_a_family_speaks_only_where_none_of_its_dishes_does(report):
    reviews = opinions("garlic naan", 3, 0) + opinions("naan", 3, 0)
    assert "Promote\n  naan (all kinds): 6 of 6" in report(reviews)
    said = report(reviews + opinions("garlic naan", 2, 0))
    assert "Promote\n  garlic naan: 5 of 5 liked it (crisp, 5)\nFix" in said


def test_a_review_counts_once_and_general_praise_comes_last(report):
    reviews = opinions("dosa", 3, 0, "delicious") + opinions("dosa", 1, 0, "like a scroll")
    report([*reviews, "[Dosa+] was {crisp}, [dosas+] {so crispy}", "[dosa+] but [dosa-] {cold}"])
    figures = cells(Path("report.csv"), "reviews", "liked", "disliked", "praise", "complaints")
    assert figures == [("6", "5", "0", "crisp, 1; tasty, 3", "")]


def test_the_menu_shows_what_nobody_names_and_what_it_lacks(report):
    Path("menu.txt").write_text("Chicken Biryani\nMutton Biryani\nGajar Halwa\n")
    reviews = ["[Chicken biriyani+] is {good}", "[Biryani=] with [onion=]", "[pho=]", "[pho=]"]
    said = report([*reviews, "I wish they had [dosa+]."], "--menu", "menu.txt")
    assert ("dosa", "0") in cells(Path("report.csv"), "dish", "liked")
    assert "never mentioned: Mutton Biryani, Gajar Halwa" in said
    assert "not on it: dosa (asked for by 1), pho\n" in said
    assert cells(Path("report-menu.csv"), "dish", "on_menu", "reviews")[::4] == [
        ("Chicken Biryani", "yes", "1"),
        ("pho", "no", "2"),
    ]


def test_a_change_is_claimed_with_its_figures(report):
    reviews = opinions("dosa", 20, 1) + opinions("dosa", 1, 9)
    days = (date(2024, 1, 1) + timedelta(10 * n) for n in range(99))
    said = report([review | {"Date": str(day)} for review, day in zip(reviews, days, strict=False)])
    assert "Dates are from the column 'Date'" in said
    assert "Since 2024-07-30\n  dosa: 0 of 9 liked it, down from 21 of 22" in said


def test_the_chance_is_exact_for_few_reviews_and_near_it_for_many(monkeypatch):
    # Fisher's lady tells all four cups of eight once in 70 tries.
    assert chance.chance_of([chance.Table(4, 4, 4, 4)]) == pytest.approx((2 / 70, 2 / 70, True))
    tables = [chance.Table(300, 100, 120, 36), chance.Table(200, 200, 100, 58)]
    normal = chance.chance_of(tables).found
    monkeypatch.setattr(chance, "_EXACT_VARIANCE", 1000)
    exact = chance.chance_of(tables).found
    assert exact != normal == pytest.approx(exact, rel=0.05)


def changes(rows):
    """Of rows of a restaurant, a day, a dish and a side."""
    reviews = [
        Review(0, "", (Mention(dish, None, False, side, (), 0, b""),), group, None, day)
        for group, day, dish, side in rows
    ]
    names = {dish: Named(dish, None, {}) for _, _, dish, _ in rows}
    return find_changes(reviews, rank(reviews, names, ingredients=False)).found


def test_chance_alone_is_seldom_called_a_change():
    rng = Random(0)
    days = [date(2024, 1, 1) + timedelta(n) for n in range(400)]
    sides = [Side.LIKED, Side.LIKED, Side.DISLIKED]
    trials = [
        changes([("", day, rng.choice("aaaabbbccdefgh"), rng.choice(sides)) for day in days])
        for _ in range(100)
    ]
    assert sum(map(bool, trials)) <= 5


def test_a_new_mix_of_restaurants_is_no_change():
    early, late = date(2024, 1, 1), date(2024, 12, 1)
    good, bad = (("A", "dal", Side.LIKED), ("B", "dal", Side.DISLIKED))
    mix = [(early, good)] * 60 + [(early, bad)] * 5 + [(late, good)] * 5 + [(late, bad)] * 30
    assert changes([(group, day, *said) for day, (group, *said) in mix]) == []
    assert len(changes([("A", day, *said) for day, (_, *said) in mix])) == 1


def test_summaries_name_their_reviews_and_quote_them(report, menuner):
    complaint = "Nice room. The [samosa-] was {too oily} *sigh* <b. Bye."
    report(["No dish", complaint, "[Samosas-]: {greasy}", "My [samosa+] was {not oily} at all"])
    menuner("summarize", "dishes.jsonl", "dishes.md")
    menuner("summarize", "dishes.jsonl", "summaries.jsonl")
    summary = json.loads(Path("summaries.jsonl").read_text())
    assert (summary["dish"], summary["review_numbers"]) == ("samosa", [2, 3, 4])
    assert summary["liked"]["points"][0]["point"] == "not oily"
    assert summary["disliked"]["points"] == [
        {"point": "too oily", "reviews": 2, "review_numbers": [2, 3]}
    ]
    quote = {"text": "The samosa was too oily *sigh* <b.", "review_number": 2}
    assert summary["disliked"]["quote"] == quote
    expected = (
        "**2 disliked it**: too oily, 2.\n\n> The samosa was too oily \\*sigh\\* \\<b. (review 2)"
    )
    assert expected in Path("dishes.md").read_text()


def test_one_voice_among_many_is_not_the_reason(report):
    said = report(opinions("dosa", 9, 0, "delicious") + opinions("dosa", 1, 0, "crisp"))
    assert "(tasty, 9; crisp, 1)" in said


def test_a_word_that_is_no_known_food_comes_last_unless_the_menu_has_it(report):
    reviews = opinions("Zorbton", 9, 0) + opinions("dosa", 5, 0)
    assert "(crisp, 5)\n  zorbton (if it is a dish): 9 of 9" in report(reviews)
    Path("menu.txt").write_text("Zorbton\n")
    assert "Promote\n  zorbton: 9 of 9" in report(reviews, "--menu", "menu.txt")


def test_what_a_dish_lacks_is_a_complaint_and_no_wish(report):
    wishes = ["They didn't have [pho-].", "Loud. Don't have [pho-]."]
    report([*wishes, "The roll didn't have any [fish-]."])
    assert cells(Path("report.csv"), "dish", "disliked") == [("pho", "0"), ("fish", "1")]


def test_each_order_of_dates_that_a_message_offers_is_taken(report):
    reviews = [{"date": "24-03-01"}, {"date": "24-03-15"}]
    assert "2024-03-01 to 2024-03-15" in report(reviews, "--date-order", "ymd")


def test_what_the_menu_lacks_is_listed_by_demand(report):
    Path("menu.txt").write_text("Dal\n")
    reviews = opinions("Pradeep", 20, 0) + opinions("pho", 12, 0) + ["[idli-] {lack}"] * 2
    said = report([*reviews, "Please add [dosa=]."], "--menu", "menu.txt")
    assert "not on it: pho, dosa (asked for by 1), idli and 1 more" in said
    assert ("idli", "") in cells(Path("report.csv"), "dish", "complaints")
