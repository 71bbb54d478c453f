from pathlib import Path

import pytest

from spacy_menuner.corpus.ratings import Ratings, find_rating_column
from spacy_menuner.corpus.tables.row import Row
from spacy_menuner.errors import InputError


def rows(records, text="text"):
    return [Row(Path("a.csv"), n, fields, text) for n, fields in enumerate(records, start=2)]


def read(*values):
    ratings = Ratings("x")
    given = [ratings.read(row) for row in rows({"x": value} for value in values)]
    return [rating and ratings.stars(*rating) for rating in given], " ".join(ratings.notes())


def test_spellings_of_four():
    spellings = [
        *(4, 4.0, "4,0", "FOUR", "Four stars", "four out of five", "4.0/5.0", "Rated 4.0", "4★"),
        *("4.0 of 5 bubbles", "4 star rating", "Rated 4.0 out of 5,", "4-star", "★★★★☆"),
        *("⭐️⭐️⭐️⭐️", "ui_bubble_rating bubble_40", "4 stars out of 5", "4 von 5 Sternen"),
        "Very good",
    ]
    assert read(*spellings) == ([4.0] * len(spellings), "")
    assert read("four and a half stars", "4½", "★★★★½")[0] == [4.5] * 3
    assert read("8/10", "80%")[0] == [4.0, 4.0]


@pytest.mark.parametrize(
    ("values", "scale"), [((10, 4), 10), ((50, 20), 50), ((100, 40), 100), ((20, 8), 20)]
)
def test_bare_numbers_take_the_least_scale_that_holds_them(values, scale):
    stars, note = read(*values)
    assert stars == [5.0, 2.0]
    assert f"taken as out of {scale}," in note


@pytest.mark.parametrize("values", [[4] * 20 + [6], [4, 5, 45], [50, 40, 3]])
def test_a_stray_number_does_not_set_the_scale(values):
    with pytest.raises(InputError, match=f"the rating '{max(values)}' may not be on the scale"):
        read(*values)


def test_what_is_no_rating_is_counted():
    stars, note = read(5, 0, "Like", "12 reviews", "7/5", 2019, "", None)
    assert stars == [5.0] + [None] * 7
    assert "known scale: 5," in note


@pytest.mark.parametrize(
    ("fields", "text", "expected"),
    [
        ({"totalScore": 4.4, "stars": 5, "rating": None}, "text", "stars"),
        ({"rating": 4.4, "review_rating": 5}, "review_text", "review_rating"),
        ({"review_rating": 3.5, "all.Rating": 5}, "all.Description", "all.Rating"),
        ({"p.five_star_rating_published": 5}, "p.text", "p.five_star_rating_published"),
        ({"Food rating": 2, "Rating (1-5)": 4}, "text", "Rating (1-5)"),
        ({"rating.max": 5, "rating.value": 4}, "text", "rating.value"),
        ({"starRating": "FIVE"}, "comment.text", "starRating"),
        ({"reviewer.rating": 4, "avg_rating": 4, "dish_score": 1, "stars": "no"}, "text", None),
    ],
)
def test_the_reviews_own_rating_is_found(fields, text, expected):
    assert find_rating_column(rows([fields], text)) == expected


def test_a_rating_outside_a_list_of_reviews_is_the_places():
    place = {"rate": "4.1/5", "reviews_list.2": "Good dal"}
    assert find_rating_column(rows([place], "reviews_list.2")) is None
    pair = place | {"reviews_list.1": "Rated 2.0"}
    assert find_rating_column(rows([pair], "reviews_list.2")) == "reviews_list.1"
