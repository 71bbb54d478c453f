import pytest
import spacy
from spacy.tokens import Span

from support import TEXTS, make_examples, names, scores

TEXT = "Try the mango lassi! My son only ate tacos and rice."
DISHES = ["mango lassi", "tacos", "rice"]


@pytest.fixture(scope="module")
def general(tmp_path_factory):
    """A statistical ner that takes parts of dishes for people."""
    marked = "Try [the mango|PERSON] lassi! [My son|PERSON] only ate [tacos|PERSON] and rice."
    spacy.util.fix_random_seed(0)
    nlp = spacy.blank("en")
    nlp.add_pipe("ner")
    examples = make_examples(nlp, [marked])
    optimizer = nlp.initialize(lambda: examples)
    for _ in range(40):
        nlp.update(examples, sgd=optimizer)
    assert names(nlp(TEXT)) == ["the mango", "My son", "tacos"]
    nlp.to_disk(path := tmp_path_factory.mktemp("general"))
    return path


def labelled(spans):
    return {span.text: span.label_ for span in spans}


def beside(general, nlp, **place):
    host = spacy.load(general)
    host.add_pipe("tagger", source=nlp, first=True)
    host.add_pipe("menu_ner", source=nlp, **place)
    return host


@pytest.mark.parametrize("place", [{"before": "ner"}, {}])
def test_the_dishes_are_the_same_on_either_side_of_ner(general, nlp, place):
    doc = beside(general, nlp, **place)(TEXT)
    dishes = [entity for entity in doc.ents if entity.label_ == "MENU"]
    assert [dish.text for dish in dishes] == [span.text for span in doc.spans["menu"]] == DISHES
    assert [dish._.menu_score for dish in dishes] == scores(nlp(TEXT))
    assert labelled(doc.ents)["My son"] == "PERSON"
    assert all(token.ent_iob_ for token in doc)


@pytest.mark.parametrize(
    ("ruler", "config"), [("entity_ruler", {}), ("span_ruler", {"annotate_ents": True})]
)
def test_a_rulers_entity_stays_though_ner_has_its_label(general, nlp, ruler, config):
    host = beside(general, nlp)
    patterns = [{"label": "PERSON", "pattern": "mango", "id": "staff"}]
    host.add_pipe(ruler, before="ner", config=config).add_patterns(patterns)
    doc = host(TEXT)
    assert labelled(doc.ents).items() >= {"mango": "PERSON", "tacos": "MENU"}.items()
    assert [span.text for span in doc.spans["menu"]] == DISHES


def test_a_dish_is_not_cut_to_fit_an_entity_that_was_set_by_hand(nlp):
    doc = nlp.make_doc(TEXTS[0])
    doc.ents = [Span(doc, 3, 4, "SPICE"), Span(doc, 7, 8, "MENU")]
    doc = nlp(doc)
    assert labelled(doc.ents) == {"garlic": "SPICE", "dal": "MENU"}
    assert scores(doc) == [None, None]
    assert labelled(doc.spans["menu"]) == {"garlic naan": "MENU", "dal": "MENU"}


def test_a_blocked_word_is_in_no_entity(nlp):
    doc = nlp.make_doc(TEXTS[0])
    doc.set_ents([], blocked=[doc[4:5]], default="unmodified")
    assert names(nlp(doc)) == ["dal"]


def test_the_span_group_can_be_renamed(saved_pipeline):
    doc = spacy.load(saved_pipeline, config={"components.menu_ner.spans_key": "food"})(TEXT)
    assert {key: len(spans) for key, spans in doc.spans.items()} == {"food": 3}
