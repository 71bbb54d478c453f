import zipfile

import openpyxl
import pytest
import xlsxwriter

from spacy_menuner.corpus.tables import sheets
from spacy_menuner.corpus.tables.read import open_table
from spacy_menuner.errors import InputError

SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.xlsx"


def read(path, **options):
    return [row.fields for row in open_table(path, **options)()]


def write(path, *rows):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet("May")
        for number, row in enumerate([["id", "text"], *rows]):
            sheet.write_row(number, 0, row)


def edit(path, name, change):
    with zipfile.ZipFile(path) as file:
        parts = {part: file.read(part) for part in file.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        for part, content in parts.items():
            file.writestr(part, change(content) if part == name else content)


def test_a_workbook_with_notes_a_title_and_a_padded_number(path):
    book = openpyxl.Workbook()
    book.active.append(["Notes", "=1+1"])
    sheet = book.create_sheet("May")
    for row in (["Our reviews", "=TODAY()"], [], ["id", "Review"], [7, "dal\npho"], ["8"]):
        sheet.append(row)
    sheet["A4"].number_format = sheet["B5"].number_format = "000"
    book.save(path)
    rows = [{"id": "007", "Review": "dal\npho"}, {"id": "8", "Review": None}]
    assert read(path) == rows
    book.copy_worksheet(sheet)
    book.save(path)
    with pytest.raises(InputError, match="name one with --sheet"):
        read(path)
    assert read(path, sheet="may") == rows
    with pytest.raises(InputError, match="no sheet named 'June'"):
        read(path, sheet="June")


@pytest.mark.parametrize("cell", ["A3", "B3", "B4"])
def test_a_formula_with_no_saved_value_is_named(path, cell):
    book = openpyxl.Workbook()
    for row in (["id", "text"], [1, "dal"], [2, "pho"]):
        book.active.append(row)
    book.active[cell] = "=B2"
    book.save(path)
    with pytest.raises(InputError, match=f"cell {cell} of sheet 'Sheet' holds the formula '=B2'"):
        read(path)


def test_zero_is_no_saved_value_of_a_review(path):
    write(path, ["=1-1", 0], [2, "=B2"])
    with pytest.raises(InputError, match=r"a\.xlsx:3: cell B3"):
        read(path)


@pytest.mark.parametrize(("saved", "text"), [(b"dal", "dal"), (b"", None)])
def test_a_formula_gives_its_saved_value(path, saved, text):
    write(path, [1, "=C1"])
    formula = b' t="str"><f>C1</f><v>%s</v>' % saved
    edit(path, SHEET, lambda xml: xml.replace(b"><f>C1</f><v>0</v>", formula))
    assert read(path) == [{"id": 1, "text": text}]


@pytest.mark.parametrize(
    ("part", "change"),
    [
        *((part, lambda xml: xml[:-150]) for part in (SHEET, "xl/workbook.xml", "xl/styles.xml")),
        ("xl/sharedStrings.xml", lambda xml: xml.replace(b"<si><t>dal</t></si>", b"")),
        (SHEET, lambda xml: xml.replace(b"<v>999</v>", b"<v>nine</v>")),
    ],
)
def test_damage_anywhere_is_one_line(path, part, change):
    write(path, *([n, "dal"] for n in range(1000)))
    edit(path, part, change)
    with pytest.raises(InputError, match=r"a\.xlsx: the workbook is damaged \(.*\)$"):
        read(path)


def test_a_row_past_the_limit_is_refused(path):
    write(path, [1, "dal"])
    edit(
        path, SHEET, lambda xml: xml.replace(b"</sheetData>", b'<row r="2000000000"/></sheetData>')
    )
    with pytest.raises(InputError, match=r"a\.xlsx:1048577: .* limit of 1,048,576 rows"):
        read(path)


def test_the_unpacked_size_is_checked_first(path, monkeypatch):
    write(path, [1, "pho"])
    edit(path, "xl/sharedStrings.xml", lambda xml: xml.replace(b"pho", b"a" * 25_000_000))
    monkeypatch.delattr(openpyxl, "load_workbook")
    with pytest.raises(InputError, match="unpacks to 25 MB; the limit is 200 times its packed"):
        read(path)
    monkeypatch.setattr(sheets, "_MAX_MEGABYTES", 24)
    with pytest.raises(InputError, match="the limit is 24 MB"):
        read(path)


def test_even_equal_reviews_pack_loosely_enough(path, monkeypatch):
    monkeypatch.setattr(sheets, "_MAX_DENSE_MEGABYTES", 0)
    # This way of writing repeats the text in every row.
    with xlsxwriter.Workbook(path, {"constant_memory": True}) as book:
        book.add_worksheet().write_column(0, 0, ["text", *["Loved the dal. " * 50] * 2000])
    assert len(read(path)) == 2000
