"""`extract` with a menu, and `link` on what it wrote."""

import json

import pytest
import spacy

import plain_sentiment  # noqa: F401
from spacy_menuner.analysis.extraction import run
from spacy_menuner.corpus.tables.read import open_table

REVIEWS = [
    '{"place": "Tamasha", "price": 1.10, "text": "Tamasha&#39;s daal makhni was cold, Raj."}',
    '{"place": "Tamasha", "text": "Muy buenos tacos y una salsa muy rica"}',
    '{"place": "Tamasha", "text": "We had rice.<br>The drums of heaven were great."}',
    '{"place": "Other", "text": "Unlike Tamasha, no drums of heaven."}',
]
OPTIONS = ("--menu", "menu.csv", "--corrections", "corrections.csv", "--by", "place")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    def load(_):
        nlp = spacy.blank("en")
        names = ("Tamasha", "Raj", "daal makhni", "rice")
        nlp.add_pipe("entity_ruler").add_patterns([{"label": "MENU", "pattern": n} for n in names])
        nlp.add_pipe("menu_linker")
        nlp.add_pipe("plain_sentiment")
        return nlp

    monkeypatch.setattr(run, "load_dish_pipeline", load)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.jsonl").write_text("\n".join(REVIEWS))
    menu = "restaurant,item\nTamasha,Usual Dal Makhani\nTamasha,Drums of Heaven"
    (tmp_path / "menu.csv").write_text(menu)
    (tmp_path / "corrections.csv").write_text("mention,dish\nRaj,no dish")


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_extract_links_and_judges_what_the_menu_finds(menuner, tmp_path):
    menuner("extract", "in.jsonl", "out.jsonl", *OPTIONS)
    dishes = [review["dishes"] for review in lines(tmp_path / "out.jsonl")]
    assert [[(d["name"], d["menu_item"], d["sentiment"]) for d in found] for found in dishes] == [
        [("dal makhani", "Usual Dal Makhani", "negative")],
        [],
        [("rice", None, "neutral"), ("drums of heaven", "Drums of Heaven", "positive")],
        [("tamasha", None, "neutral")],
    ]
    assert list(dishes[0][0])[-5:] == ["opinions", "id", "name", "kind", "menu_item"]


def test_link_gives_what_extract_would_but_for_the_sentiment_of_new_dishes(menuner, tmp_path):
    menuner("extract", "in.jsonl", "direct.jsonl", *OPTIONS)
    menuner("extract", "in.jsonl", "plain.jsonl")
    said = menuner("link", "plain.jsonl", "linked.jsonl", *OPTIONS)
    assert "4 mentions, 3 in the catalogue, 2 on the menu" in said
    direct, linked = lines(tmp_path / "direct.jsonl"), lines(tmp_path / "linked.jsonl")
    direct[2]["dishes"][1] |= {"sentiment": None, "sentiment_score": None, "opinions": []}
    for review in (direct[2], linked[2]):
        del review["dishes"][0]  # the rule gave it the new dish's praise
    assert linked == direct
    assert '"price": 1.10, ' in (tmp_path / "linked.jsonl").read_text()


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "parquet"])
def test_a_table_keeps_its_review_numbers(menuner, tmp_path, suffix):
    menuner("extract", "in.jsonl", f"plain.{suffix}")
    menuner("link", f"plain.{suffix}", "linked.parquet", *OPTIONS)
    rows = [row.fields for row in open_table(tmp_path / "linked.parquet", "text")()]
    assert [(row["review_number"], row["dish_start"], row["dish_menu_item"]) for row in rows] == [
        (1, 14, "Usual Dal Makhani"),
        (3, 7, None),
        (3, 20, "Drums of Heaven"),
        (4, 7, None),
    ]
    with pytest.raises(SystemExit, match="lacks the reviews with no dish"):
        menuner("link", f"plain.{suffix}", "linked.jsonl")


def test_link_reads_the_releases_output(menuner, release, tmp_path):
    menuner("link", release / "dishes.jsonl", "linked.jsonl")
    before, after = lines(release / "dishes.jsonl"), lines(tmp_path / "linked.jsonl")
    assert any(review["dishes"] for review in before)
    for old, new in zip(before, after, strict=True):
        for was, now in zip(old.pop("dishes"), new.pop("dishes"), strict=True):
            assert was.items() <= now.items()
            assert now["name"]
        assert old == new


@pytest.mark.parametrize(
    ("menu", "options", "message"),
    [
        ("restaurant,item\nLocal,Dal", ["--by", "place"], "names no restaurant of the reviews"),
        ("restaurant,item\nLocal,Dal\nTamasha,Dal", [], "column of restaurants with --by"),
        ("item\nDal", ["--by", "town"], "no column named 'town'"),
        ("what,where\nDal,here", [], "expected a menu"),
    ],
)
def test_a_bad_menu_stops_extract_before_any_inference(
    menuner, tmp_path, monkeypatch, menu, options, message
):
    monkeypatch.delattr(run, "stream_dishes")
    (tmp_path / "menu.csv").write_text(menu)
    with pytest.raises(SystemExit, match=message):
        menuner("extract", "in.jsonl", "out.jsonl", "--menu", "menu.csv", *options)
    assert not list(tmp_path.glob("out*"))
