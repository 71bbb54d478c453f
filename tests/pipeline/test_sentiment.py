"""menu_sentiment, trained on a tiny encoder until it knows a few texts by heart."""

import pickle
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
from spacy.tokens import Doc, Span
from spacy.training import Example

from spacy_menuner.errors import InputError
from spacy_menuner.runtime import recent
from spacy_menuner.runtime.encoder import Int8Encoder
from spacy_menuner.training.export.calibrate import calibrate
from spacy_menuner.training.export.optimize import to_int8
from support import JUDGED, judged_doc, model_config

TEXTS = [text for text, _ in JUDGED]


def said(doc):
    return [
        (e.text, e._.menu_sentiment, [words.text for words in e._.menu_opinions]) for e in doc.ents
    ]


def sureness(doc):
    return [entity._.menu_sentiment_score for entity in doc.ents]


def by_hand(nlp, text, *names):
    doc = nlp.make_doc(text)
    doc.ents = [doc.char_span(text.index(n), text.index(n) + len(n), "MENU") for n in names]
    return doc


@pytest.fixture(scope="module")
def trained(saved_pipeline, bert):
    spacy.util.fix_random_seed(0)
    nlp = spacy.load(saved_pipeline)
    model = {"encoder": model_config(bert)["features"]["encoder"], "width": 32, "dropout": 0.0}
    component = nlp.add_pipe("menu_sentiment", config={"model": model})
    examples = [Example(nlp.make_doc(text), judged_doc(nlp, text, gold)) for text, gold in JUDGED]
    component.initialize(lambda: examples)
    optimizer = component.create_optimizer()
    optimizer.learn_rate = 0.01
    for _ in range(120):
        component.update(examples, sgd=optimizer)
    return nlp


@pytest.fixture(scope="module", params=["float", "int8"])
def saved(request, trained, tmp_path_factory):
    path = tmp_path_factory.mktemp("sentiment")
    (to_int8(trained) if request.param == "int8" else trained).to_disk(path)
    return path


def test_it_gives_the_polarity_and_its_words_even_from_the_next_sentence(saved):
    nlp = spacy.load(saved)
    for text, gold in JUDGED:
        doc = nlp.get_pipe("menu_sentiment")(by_hand(nlp, text, *(name for name, *_ in gold)))
        assert said(doc) == gold
        assert all(0.5 < score <= 1 for score in sureness(doc))


def test_only_dishes_are_judged(trained):
    doc = trained.make_doc(TEXTS[0])
    doc.ents = [Span(doc, 0, 1, "PERSON")]
    assert said(trained.get_pipe("menu_sentiment")(doc)) == [("We", None, [])]
    assert said(trained("")) == []


def test_a_dish_with_no_visible_word_is_left_unjudged(trained):
    doc = by_hand(trained, "Try  the dal.", "dal")
    doc.ents = [Span(doc, 1, 2, "MENU"), *doc.ents]
    blank, dal = trained.get_pipe("menu_sentiment")(doc).ents
    assert (blank._.menu_sentiment, blank._.menu_sentiment_score) == (None, None)
    assert dal._.menu_sentiment


def test_answers_are_the_same_in_any_batch_thread_or_copy(saved):
    nlp = spacy.load(saved)
    texts = [*TEXTS, " ".join(TEXTS), "tacos and " * 100]
    alone = [nlp(text) for text in texts]
    assert any(e._.menu_opinions for doc in alone for e in doc.ents)
    with ThreadPoolExecutor(3) as pool:
        threaded = list(pool.map(nlp, texts))
    copied = pickle.loads(pickle.dumps(nlp)).pipe(texts)
    for docs in (nlp.pipe(texts), threaded, copied, nlp.pipe(texts, n_process=2, batch_size=2)):
        for doc, expected in zip(docs, alone, strict=True):
            assert said(doc) == said(expected)
            assert sureness(doc) == pytest.approx(sureness(expected), abs=1e-4)


def test_answers_survive_bytes_joining_and_cutting(trained):
    text, gold = JUDGED[-1]
    doc = trained.get_pipe("menu_sentiment")(by_hand(trained, text, "dal"))
    assert said(Doc(trained.vocab).from_bytes(doc.to_bytes())) == gold
    assert said(Doc.from_docs([trained.make_doc("Hello there."), doc])) == gold
    assert said(doc[:5].as_doc(copy_user_data=True)) == [("dal", "negative", [])]


def test_it_works_without_menu_ner_and_in_another_pipeline(saved):
    text, gold = JUDGED[1]
    host = spacy.blank("en")
    host.add_pipe("entity_ruler").add_patterns([{"label": "MENU", "pattern": gold[0][0]}])
    host.add_pipe("menu_sentiment", source=spacy.load(saved, exclude=["menu_ner"]))
    assert said(host(text)) == gold


def test_a_sentence_is_encoded_once_and_a_neighbour_only_if_needed(trained, monkeypatch):
    nlp, counts = to_int8(trained), Counter()

    def counting(self, sentences, encode=Int8Encoder.encode, **settings):
        counts.update(" ".join(word.text for word in words) for words in sentences)
        return encode(self, sentences, **settings)

    monkeypatch.setattr(recent, "_recent", recent._Recent())
    monkeypatch.setattr(Int8Encoder, "encode", counting)
    list(nlp.pipe(TEXTS))
    assert set(counts.values()) == {1}
    text, gold = JUDGED[1]
    nlp.get_pipe("menu_sentiment")(by_hand(nlp, f"{text} We left.", gold[0][0]))
    assert "We left ." not in counts
    nlp.get_pipe("menu_sentiment").sure = 1
    nlp.get_pipe("menu_sentiment")(by_hand(nlp, f"{text} We left.", gold[0][0]))
    assert "We left ." in counts


def test_calibration_lowers_the_score_of_a_model_that_is_often_wrong(trained):
    nlp = pickle.loads(pickle.dumps(trained))
    text, [(name, _, words)] = JUDGED[1]
    judge = nlp.get_pipe("menu_sentiment")
    before = judge(by_hand(nlp, text, name))
    gold = [judged_doc(nlp, text, [(name, p, words)]) for p in ["positive", "negative"] * 10]
    calibrate(nlp, gold)
    after = judge(by_hand(nlp, text, name))
    assert said(after) == said(before)
    assert sureness(after)[0] < sureness(before)[0] - 0.02


def test_spacy_scores_it(trained):
    text, [(name, _, words)] = JUDGED[1]
    golds = [judged_doc(trained, text, [(name, p, words)]) for p in ("positive", "negative")]
    scores = trained.evaluate([Example(trained.make_doc(text), gold) for gold in golds])
    assert scores["sentiment_acc"] == 0.5


def test_it_says_what_it_lacks():
    nlp = spacy.blank("en")
    component = nlp.add_pipe("menu_sentiment")
    with pytest.raises(InputError, match="has no weights"):
        nlp("Tacos were great.")
    with pytest.raises(InputError, match="has no polarity"):
        component.initialize(lambda: [Example.from_dict(nlp.make_doc("Tacos."), {})])
