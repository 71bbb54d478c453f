"""Polarity and opinion words go out for correction, and come back."""

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import plain_sentiment  # noqa: F401
from spacy_menuner.corpus import loading
from spacy_menuner.corpus.convert import convert
from spacy_menuner.corpus.gold import Target, get_targets, set_targets
from spacy_menuner.corpus.webanno.writer import webanno_lines

BLANK = spacy.blank("en")


@pytest.fixture
def preannotate(menuner, tmp_path, monkeypatch):
    nlp = spacy.blank("en")
    patterns = [{"label": "MENU", "pattern": name} for name in ("dal", "garlic naan")]
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    nlp.add_pipe("plain_sentiment")
    monkeypatch.setattr(loading, "load_dish_pipeline", lambda _: nlp)
    (tmp_path / "in.txt").write_text("We had garlic naan. Cold!\nWe had dal.\n")

    def command(*options):
        menuner("preannotate", tmp_path / "in.txt", tmp_path / "out.tsv", *options)
        return tmp_path / "out.tsv"

    return command


def test_sentiment_reads_back_least_certain_first(preannotate):
    path = preannotate()
    assert [get_targets(doc) for doc in convert(path).docs] == [
        [Target(7, 10, "neutral", ())],
        [Target(7, 18, "negative", ((20, 24),))],
    ]
    assert "2-6\t32-36\tCold\t_\t_\t*[3]\t*[3]\t2-3[1]\t\n" in path.read_text()


def test_names_alone_need_only_the_built_in_layer(preannotate):
    path = preannotate("--no-sentiment")
    assert path.read_text().count("#T_") == 1
    assert [get_targets(doc) for doc in convert(path).docs] == [[Target(7, 18)], [Target(7, 10)]]


@st.composite
def gold_docs(draw):
    """Opinions may be shared, overlap, and lie on a dish."""
    doc = BLANK.make_doc("dal 😍 pad thai was\nnot too hot ; tea | ok")
    dishes = [doc[0:1], doc[2:4], doc[10:11]]
    doc.ents = [spacy.tokens.Span(doc, dish.start, dish.end, "MENU") for dish in dishes]
    choices = [doc[1:2], doc[3:4], doc[4:7], doc[6:9], doc[7:9], doc[8:9], doc[12:13]]
    extents = st.sampled_from([(span.start_char, span.end_char) for span in choices])
    targets = [
        Target(
            dish.start_char,
            dish.end_char,
            draw(st.sampled_from(["positive", "negative", "neutral"])),
            tuple(sorted(draw(st.sets(extents, min_size=int(dish.start == 0), max_size=3)))),
        )
        for dish in dishes
    ]
    set_targets(doc, targets)
    return doc


@given(docs=st.lists(gold_docs(), min_size=1, max_size=2))
def test_any_opinions_read_back(tmp_path_factory, docs):
    path = tmp_path_factory.getbasetemp() / "opinions.tsv"
    path.write_text("\n".join(webanno_lines(docs)) + "\n", encoding="utf-8")
    assert [(doc.text, get_targets(doc)) for doc in convert(path).docs] == [
        (doc.text, get_targets(doc)) for doc in docs
    ]


def test_scraped_text_goes_out_as_the_model_reads_it(preannotate, tmp_path):
    (tmp_path / "in.txt").write_text("<b>Rice</b> &amp; dal\n")
    (doc,) = convert(preannotate()).docs
    assert (doc.text, [entity.text for entity in doc.ents]) == ("Rice & dal", ["dal"])
