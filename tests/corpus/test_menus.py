import openpyxl
import pytest

from spacy_menuner.corpus.corrections import read_corrections
from spacy_menuner.corpus.menus.items import Item
from spacy_menuner.corpus.menus.read import read_menus
from spacy_menuner.errors import InputError


def read(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    return read_menus(tmp_path / name, str.casefold)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("m.csv", "section,item,price\nMains,Chicken 65,₹250\nMains,Dal,₹9.50"),
        (
            "m.csv",
            "Our menu\n\nItem;Category;Name;Price (₹)\n1;Mains;Chicken 65;₹250\n2;;Dal;₹9.50",
        ),
        ("m.csv", "Item Name,Price\nMains,₹250\nChicken 65,₹250\nDal,₹9.50\ndal,"),
        ("m.txt", "Dish\tSection\tPrice\nChicken 65\tMains\t₹250\nDal\tMains\t₹9.50"),
        ("m.txt", "## Mains\n\n- Chicken 65 ..... ₹250\n- Dal ₹9.50\n"),
        (
            "m.json",
            '[{"name": "Chicken 65", "course": "Mains", "price": "₹250"},'
            '{"name": "Dal", "course": "Mains", "price": "₹9.50"}]',
        ),
    ],
)
def test_one_menu_as_people_save_it(tmp_path, name, content):
    expected = [Item("Chicken 65", "Mains", "₹250"), Item("Dal", "Mains", "₹9.50")]
    assert read(tmp_path, name, content) == {None: expected}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Starters|Chicken 65|Rice and Biryani|Jeera Rice", "Chicken 65|Jeera Rice"),
        ("Mains|Soups|Tom Yum|Pizza|Margherita Pizza|Grill:|Ribs", "Tom Yum|Margherita Pizza|Ribs"),
        ("Biryani|Fried Rice|Egg Fried Rice|Naan|Garlic Naan|Fish and Chips|Coffee", None),
        ("Momos|#1 Burger|**Pho**|Tea", None),
        ("Soup - 4|Tomato Soup - 5|Lunch Special - 9", "Soup|Tomato Soup|Lunch Special"),
    ],
)
def test_a_title_is_no_item(tmp_path, lines, expected):
    (items,) = read(tmp_path, "m.txt", lines.replace("|", "\n")).values()
    assert "|".join(item.name for item in items) == (expected or lines)


def test_a_table_with_no_header_loses_no_row(tmp_path):
    assert read(tmp_path, "m.csv", "Dal\nRice") == {None: [Item("Dal"), Item("Rice")]}
    priced = [Item("Dal", price="9"), Item("Rice", price="4")]
    assert read(tmp_path, "m.csv", "Dal;9\nRice;4") == {None: priced}


def test_a_name_beside_the_items_is_their_restaurants(tmp_path):
    nested = '{"name": "Taj", "sections": [{"name": "Mains", "items": [{"name": "Dal"}]}]}'
    assert read(tmp_path, "m.json", nested) == {"Taj": [Item("Dal", "Mains")]}
    flat = read(tmp_path, "m.csv", "name,menu_item\nTaj,Dal\nWok,Pho")
    assert flat == {"Taj": [Item("Dal")], "Wok": [Item("Pho")]}
    assert read(tmp_path, "m.json", '["Dal", "Pho"]') == {None: [Item("Dal"), Item("Pho")]}


def test_restaurants_and_aliases(tmp_path):
    content = "Restaurant Name,Item,Aliases\nA,Dal,lentils; kaali dal\n,Naan,\nB,Pho,\na,Roti,"
    assert read(tmp_path, "m.csv", content) == {
        "A": [Item("Dal", aliases=("lentils", "kaali dal")), Item("Naan"), Item("Roti")],
        "B": [Item("Pho")],
    }


def test_every_sheet_with_items_is_read(tmp_path):
    book = openpyxl.Workbook()
    for cells in (["Notes", "Closed on Mondays"], ["Item", "Dal"], ["Name", "Lassi"]):
        sheet = book.create_sheet()
        for cell in cells:
            sheet.append([cell])
    book.save(tmp_path / "m.xlsx")
    assert read_menus(tmp_path / "m.xlsx", str) == {None: [Item("Dal"), Item("Lassi")]}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("m.csv", "what,where\nDal,Mains", "expected a menu, with a header that has one of: 'item"),
        ("m.csv", "review\nGreat dal", "expected a menu"),
        ("m.csv", "item,price\n", "the menu has no item"),
        ("m.txt", "Dal\n" + "a" * 301, r"m\.txt:2: .* over the 300 characters"),
        ("m.pdf", "%PDF", r"m\.pdf: expected a menu as \.csv"),
    ],
)
def test_a_menu_that_cannot_be_read_says_why(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, content)


def test_corrections(tmp_path):
    path = tmp_path / "c.csv"
    path.write_text("Dish;Mention\nNot a dish;'=Raj\n;\ndal;daal\n")
    assert read_corrections(path) == [("=Raj", None, None), ("daal", "dal", None)]
    path.write_text("mention,dish\nRaj,\n")
    with pytest.raises(InputError, match=r"c\.csv:2: expected what 'Raj' is, or 'no dish'"):
        read_corrections(path)
