import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
from spacy.tokens import Doc, Span

from spacy_menuner.errors import InputError
from spacy_menuner.pipeline.menu_linker import add_linker

TEXT = "Raj  brought daal makhni,\nthe drums of heaven and zorbling biryani"
EXPECTED = [
    ("daal makhni", "dal-makhani", "dal makhani", "dish", "Special Dal Makhani"),
    ("drums of heaven", "drums-of-heaven", "drums of heaven", "dish", "Drums of Heaven"),
    ("zorbling biryani", "", "zorbling biryani", "dish", None),
]


@pytest.fixture
def ruled(tmp_path):
    nlp = spacy.blank("en")
    names = ("Raj", "daal makhni", "zorbling biryani")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "MENU", "pattern": n} for n in names])
    linker = nlp.add_pipe("menu_linker")
    linker.set_menu(["Special Dal Makhani", "Drums of Heaven"], "A")
    (tmp_path / "corrections.csv").write_text("mention,dish\nRaj,no dish")
    linker.set_corrections(tmp_path / "corrections.csv")
    return nlp


def review(nlp, restaurant="A"):
    doc = nlp.make_doc(TEXT)
    doc._.menu_restaurant = restaurant
    return doc


def links(doc):
    return [(e.text, e.kb_id_, e._.menu_name, e._.menu_kind, e._.menu_item) for e in doc.ents]


def test_it_links_finds_and_removes(ruled):
    doc = ruled(review(ruled))
    assert links(doc) == EXPECTED
    assert [doc.ents[0]._.menu_parent, doc.ents[2]._.menu_parent] == ["dal", "biryani"]
    assert links(ruled.get_pipe("menu_linker")(doc.copy())) == links(doc)
    assert [e._.menu_item for e in ruled(review(ruled, "B")).ents] == [None, None]


@pytest.mark.parametrize(
    ("label", "score", "expected"),
    [("MENU", 0.9, "drums of heaven"), ("MENU", None, "drums"), ("ORG", None, "drums")],
)
def test_a_found_name_replaces_only_the_models_dish(ruled, label, score, expected):
    doc = ruled.make_doc("the drums of heaven")
    doc._.menu_restaurant = "A"
    doc.ents = [Span(doc, 1, 2, label)]
    doc.ents[0]._.menu_score = score
    (entity,) = ruled.get_pipe("menu_linker")(doc).ents
    assert (entity.text, entity._.menu_score) == (expected, None)


def test_links_survive_bytes_processes_and_threads(ruled):
    expected = links(doc := ruled(review(ruled)))
    assert links(Doc(spacy.blank("en").vocab).from_bytes(doc.to_bytes())) == expected
    docs = list(ruled.pipe([review(ruled) for _ in range(4)], n_process=2, batch_size=2))
    with ThreadPoolExecutor(4) as pool:
        docs += pool.map(ruled, [review(ruled) for _ in range(40)])
    assert [links(doc) for doc in docs] == [expected] * 44


def test_menus_and_corrections_are_saved_with_the_pipeline(ruled, tmp_path):
    ruled.to_disk(tmp_path / "model")
    from_bytes = spacy.util.load_model_from_config(ruled.config).from_bytes(ruled.to_bytes())
    for copy in (spacy.load(tmp_path / "model"), from_bytes, pickle.loads(pickle.dumps(ruled))):
        found = ruled(review(ruled), disable=["menu_linker"])
        assert links(copy.get_pipe("menu_linker")(found)) == EXPECTED
    for content, message in [('{"format": 2}', "upgrade spacy-menuner"), ('{"form', "is damaged")]:
        (tmp_path / "model/menu_linker/menus.json").write_text(content)
        with pytest.raises(InputError, match=message):
            spacy.load(tmp_path / "model")


def test_it_goes_before_menu_sentiment_and_only_once(bert):
    nlp = spacy.blank("en")
    nlp.add_pipe("menu_sentiment", config={"model": {"encoder": {"name": str(bert)}}})
    assert add_linker(nlp) is add_linker(nlp)
    assert nlp.pipe_names == ["menu_linker", "menu_sentiment"]
