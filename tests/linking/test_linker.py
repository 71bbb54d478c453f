import re

import pytest

from spacy_menuner.errors import InputError
from spacy_menuner.linking.linker import Linker

MENU = """
    Local Special Dal Makhani; Ghee Dal Tadka; Dal Makhani Combo [Serves 1]; Subz Biryani;
    Chicken Biryani; Lamb Rogan Josh; Dahi ke Kebab; Drums of Heaven; Highway Chicken Tikka;
    Murgh Malai Tikka; Achari Paneer Tikka; Hariyali Paneer Tikka; Butter Chicken Pizza;
    Nimbu Ajwaini Fish Tikka; Plain Naan; Garlic Naan; Manchow Soup; Walnut Brownie with Ice Cream;
    Bacon Cheeseburger; Veggie Burger; Grilled Salmon; Hot Wings (6 pcs); Hot Wings (12 pcs);
    Chocolate Milk; Cherry Cake; Soda [500 ml]; Classic; Veg Manchurian Gravy; Zorblanti Platter;
    Happy Hour; Roasted Asparagus
"""


@pytest.fixture
def linker():
    linker = Linker()
    linker.set_menu(MENU.split(";"))
    return linker


def link(linker, marked, restaurant=None):
    """Mentions are in brackets. Returns each dish's text, name and item."""
    text = re.sub(r"[\[\]]", "", marked)
    found = enumerate(re.finditer(r"\[.*?\]", marked))
    places = [(match.start() - 2 * n, match.end() - 2 * n - 2) for n, match in found]
    return [(text[x.start : x.end], x.name, x.item) for x in linker.link(text, places, restaurant)]


def items(*arguments):
    return [item for *_, item in link(*arguments)]


def correct(linker, tmp_path, rows):
    (tmp_path / "corrections.csv").write_text(f"mention,dish,restaurant\n{rows}")
    linker.set_corrections(tmp_path / "corrections.csv")


@pytest.mark.parametrize(
    ("mention", "item"),
    [
        ("daal makhni", "Local Special Dal Makhani"),
        ("veg biryani", "Subz Biryani"),
        ("Hyderabadi murgh dum biriyani", "Chicken Biryani"),
        ("mutton roghan josh", "Lamb Rogan Josh"),
        ("dahi k kababs", "Dahi ke Kebab"),
        ("chicken tikka", "Highway Chicken Tikka"),
        ("malai chicken tikka", "Murgh Malai Tikka"),
        ("ajwaini fish", "Nimbu Ajwaini Fish Tikka"),
        ("naan", "Plain Naan"),
        ("chicken manchow soup", "Manchow Soup"),
        ("brownie", "Walnut Brownie with Ice Cream"),
        ("bacon burger", "Bacon Cheeseburger"),
        ("salmon", "Grilled Salmon"),
        ("asparagus", "Roasted Asparagus"),
        ("wings", "Hot Wings (6 pcs)"),
        ("zorblenti platter", "Zorblanti Platter"),
    ],
)
def test_a_mention_finds_its_item(linker, mention, item):
    assert items(linker, f"[{mention}]") == [item]


@pytest.mark.parametrize(
    "mention",
    [
        *("prawn biryani", "chicken manchurian", "cheese naan", "chicken 65 biryani"),
        *("biryani", "dal", "paneer tikka", "burger"),
        *("chicken", "garlic", "ice cream"),
        *("butter chicken", "chicken tikka roll", "garlic bread", "dry manchurian"),
        *("cherry coke", "milk chocolate"),
    ],
)
def test_no_item_is_an_answer(linker, mention):
    assert items(linker, f"[{mention}]") == [None]


@pytest.mark.parametrize(
    ("mention", "item"),
    [
        ("grilled lemon chicken", "Zorblanti Lemon Chicken"),
        ("lemon chicken tikka", None),
        ("legendary zorblanti chicken", "Zorblanti Lemon Chicken"),
        ("legendary lemon chicken", None),
        ("north shore chicken", "North Shore Chicken"),
        ("north shore", None),
    ],
)
def test_a_name_of_the_house_may_be_said_loosely_if_one_item_has_it(linker, mention, item):
    linker.set_menu(["Zorblanti Lemon Chicken", "North Shore Chicken", "North Shore Burger"])
    assert items(linker, f"[{mention}]") == [item]


def test_a_name_is_the_same_with_any_menu(linker):
    assert link(linker, "[daal makhni]")[0][1] == link(Linker(), "[Dal Makhani]")[0][1]


@pytest.mark.parametrize(
    ("marked", "is_short"),
    [
        ("We had [lamb rogan josh]. The [lamb] was tender.", True),
        ("We had [chicken biryani]. I never had better [biryani].", True),
        ("We had [garlic naan], and the [naan] came late.", True),
        ("We had [garlic naan], [naan] and rice.", False),
        ("We had [chicken biryani], as I like [chicken].", False),
        ("We had [chicken biryani] and [chicken tikka]. The [chicken] was dry.", False),
        ("We had [chicken biryani], as I love [biryani].", False),
        ("We had [chicken biryani]. I am a big [biryani] fan.", False),
        ("We had [chicken biryani]. Next time I will get another [biryani].", False),
        ("We had [coffee cake]. The [coffee] was good too.", False),
    ],
)
def test_a_short_form_is_the_one_dish_before_it(linker, marked, is_short):
    *earlier, last = (dish[1:] for dish in link(linker, marked))
    assert (last in earlier) == is_short


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("Try the drums of heaven!", ["drums of heaven"]),
        ("Try the [Drums] of Heaven, and daal makhni", ["Drums of Heaven", "daal makhni"]),
        ("Try the [spicy drums] of heaven", ["spicy drums"]),
        ("Too much garlic. Naan was late", []),
        ("A classic place. Classic! Baking soda, and the Classic Rock night", []),
        ("Happy hour is when we drink a Happy Hour", ["Happy Hour"]),
        ("We had the Classic and a Soda.", ["Classic", "Soda"]),
    ],
)
def test_a_menu_finds_its_names(linker, marked, expected):
    assert [text for text, *_ in link(linker, marked)] == expected


@pytest.mark.parametrize(
    ("restaurant", "marked", "expected"),
    [
        ("Tamasha", "[TAMASHA] has good [dal]", ["dal"]),
        ("The Biryani House - Airport", "At [Biryani] House, get the [biryani]", ["biryani"]),
        ("Shah Ghouse Hotel", "[Shah Ghouse] for [haleem]", ["haleem"]),
        ("Momos", "At [Momos] we had [momos]", ["momos"]),
    ],
)
def test_a_restaurants_own_name_is_no_dish(restaurant, marked, expected):
    assert [text for text, *_ in link(Linker(), marked, restaurant)] == expected


def test_corrections_win(linker, tmp_path):
    rows = """Papiya,no dish,
        drums of heaven,No Dish,
        the usual thing,black lentils,
        black lentils,Local Special Dal Makhani,
        biryani,veg biryani,
        biryani,chicken biryani,The Local
        zorb,zorb,"""
    correct(linker, tmp_path, rows)
    marked = "[Papiya] brought [papaya], drums of heaven, [Black Lentil], zorb and [biriyani]"
    assert link(linker, marked) == [
        ("papaya", "papaya", None),
        ("Black Lentil", "dal makhani", "Local Special Dal Makhani"),
        ("zorb", "zorb", None),
        ("biriyani", "vegetable biryani", "Subz Biryani"),
    ]
    assert items(linker, "[the usual thing], [biryani]", "local") == [
        "Local Special Dal Makhani",
        "Chicken Biryani",
    ]


def test_of_corrections_in_a_circle_the_latest_holds(linker, tmp_path):
    correct(linker, tmp_path, "coke,pepsi,\npepsi,coke,")
    assert {name for _, name, _ in link(linker, "[coke] [pepsi]")} == {"coke"}


def test_a_restaurant_gets_its_own_menu_or_the_general_one(linker):
    linker.set_menu(["Dum Biryani"], "The Spice & Grill")
    linker.set_menu(["Matka Biryani"], "spice and grill")
    answers = [items(linker, "[biryani], [naan]", name) for name in ("Spice & Grill", "Other")]
    assert answers == [["Matka Biryani", None], [None, "Plain Naan"]]


def test_a_file_of_one_restaurant_serves_reviews_that_name_none(tmp_path):
    (tmp_path / "menu.csv").write_text("restaurant,item\nA,Dal\n")
    linker = Linker()
    linker.set_menu(tmp_path / "menu.csv")
    assert [items(linker, "[dal]", name) for name in (None, "a", "B")] == [["Dal"], ["Dal"], [None]]
    assert linker.check_restaurants(None) == linker.check_restaurants(["A", "B"]) == []
    with pytest.raises(InputError, match="names no restaurant of the reviews: it has 'A', and"):
        linker.check_restaurants(["B"])
    linker.set_menu(["Rice"], "B")
    assert "No review is of 'B'" in linker.check_restaurants(["A"])[0]
    with pytest.raises(InputError, match="--by"):
        linker.check_restaurants(None)
