import re
import unicodedata
from collections import defaultdict

import pytest

from spacy_menuner.corpus.catalogue.entries import PATH, Entry, ancestors, catalogue, read_catalogue
from spacy_menuner.errors import InputError

HEADER = "|".join(Entry._fields)
DAL = "dal|dal|daal; dhal|dish|Indian||lentil|Q1|wikidata; model-written"
LENTIL = "lentil|lentil||ingredient|||||wordnet"


@pytest.fixture
def save(tmp_path):
    def save(*rows, encoding="utf-8"):
        path = tmp_path / "dishes.tsv"
        path.write_bytes("\n".join(rows).replace("|", "\t").encode(encoding))
        return path

    return save


def test_a_row_is_read(save):
    assert read_catalogue(save(HEADER, DAL, LENTIL))["dal"] == Entry(
        id="dal",
        name="dal",
        aliases=("daal", "dhal"),
        kind="dish",
        cuisine="Indian",
        parent="",
        ingredients=("lentil",),
        wikidata="Q1",
        sources=("wikidata", "model-written"),
    )


def test_a_spreadsheets_or_an_editors_habits_change_nothing(save):
    clean = read_catalogue(save(HEADER, DAL, LENTIL))
    typed = 'dal|Dal |"Daal;dhal;"|Dish|Indian||lentil|Q1|wikidata;model-written'
    rows = (f"{row}\r" for row in ("", HEADER.title(), typed, "||||||||", LENTIL))
    assert read_catalogue(save(*rows, encoding="utf-8-sig")) == clean
    moved = ("|".join(["note", *row.split("|")[::-1]]) for row in (HEADER, DAL, LENTIL))
    assert read_catalogue(save(*moved)) == clean


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("rajma|rajma||dish", "expected 9 cells, not 4"),
        ("Rajma Masala|rajma||dish|||||", "expected an id"),
        ("rajma|||dish|||||", "expected a name"),
        ("rajma|rajma||main|||||", "expected a kind .*'main'"),
        ("rajma|rajma||dish||||123|", "expected a Wikidata id"),
        ("rajma|rajma||dish|||||memory", "expected a source"),
        ("dal|rajma||dish|||||", "line 2 has the id 'dal' too"),
        ("rajma|rajma|Dhal|dish|||||", "line 2 has the name 'dhal' too"),
        ("rajma|rajma||dish||curry|||", "no entry has the id 'curry'"),
        ("rajma|rajma||dish|||bean||", "no entry has the id 'bean'"),
        ("a|a||dish||b|||\nb|b||dish||c|||\nc|c||dish||b|||", "the parents of 'a' go in a circle"),
        ("pate|pâté||dish|||||", "expected UTF-8"),
    ],
)
def test_a_fault_is_named_with_its_line(save, row, problem):
    with pytest.raises(InputError, match=f"dishes.tsv:4: {problem}"):
        read_catalogue(save(HEADER, DAL, LENTIL, row, encoding="cp1252"))


@pytest.mark.parametrize("text", ["", HEADER.replace("|", ","), DAL])
def test_another_table_is_refused(save, text):
    with pytest.raises(InputError, match=r"dishes\.tsv:1: expected the columns id, name"):
        read_catalogue(save(text))


def test_the_file_is_sorted():
    assert list(catalogue()) == sorted(catalogue())


def test_no_two_entries_share_a_name_however_it_is_typed():
    owners = defaultdict(set)
    for entry in catalogue().values():
        for name in entry.names:
            letters = re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name))
            owners[letters.removesuffix("s")].add(entry.id)
    assert [ids for ids in owners.values() if len(ids) > 1] == []


def test_a_wikidata_id_has_one_entry_and_a_source():
    linked = [entry for entry in catalogue().values() if entry.wikidata]
    assert len({entry.wikidata for entry in linked}) == len(linked)
    assert [entry.id for entry in linked if entry.sources == ("model-written",)] == []
    assert "Princeton" in PATH.with_name("NOTICE").read_text(encoding="utf-8")


def test_a_drink_is_in_a_family_of_drinks():
    children = [entry for entry in catalogue().values() if entry.parent]
    pairs = [(entry, catalogue()[entry.parent]) for entry in children]
    assert [a.id for a, b in pairs if (a.kind == "drink") != (b.kind == "drink")] == []


@pytest.mark.parametrize(
    "family",
    [
        ["chicken-dum-biryani", "chicken-biryani", "biryani"],
        ["pad-thai", "noodles"],
        ["mango-lassi", "lassi"],
        ["ipa", "ale", "beer"],
    ],
)
def test_a_family_ends_where_an_owner_would_stop(family):
    assert [entry.id for entry in ancestors(catalogue()[family[0]])] == family[1:]


def test_a_dish_has_no_meat_from_its_name_or_family_by_mistake():
    meats = {"chicken", "beef", "pork", "lamb", "mutton", "meat", "ground-meat", "fish", "shrimp"}
    meatless = re.compile("(vegetable|veggie|vegan|vegetarian|paneer|tofu) ")
    dishes = [entry for entry in catalogue().values() if meatless.match(entry.name)]
    assert len(dishes) > 50
    assert [entry.id for entry in dishes if meats.intersection(entry.ingredients)] == []
