from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_menuner.corpus.splitting.assign import Settings, assign

VOCAB = Vocab()
seeds = st.integers(0, 1000)


@cache
def sentence(text):
    """Those that start with `dish` have an entity."""
    return Doc(VOCAB, [text], [False], ents=["B-MENU" if text.startswith("dish") else "O"])


def export(lengths):
    return [[f"dish{n}x{i}" for i in range(length)] for n, length in enumerate(lengths)]


def split(documents, seed, dev=0.1, test=0.1):
    """Each text with its set, as in a new folder."""
    docs = [list(map(sentence, document)) for document in documents]
    names = assign(docs, Settings(dev=dev, test=test, seed=seed), {})
    return list(zip((text for texts in documents for text in texts), names, strict=True))


def shares(placed):
    return {name: n / len(placed) for name, n in Counter(name for _, name in placed).items()}


@given(
    st.lists(st.integers(1, 12) | st.integers(1, 150), min_size=1, max_size=25).filter(
        lambda lengths: sum(lengths) >= 20
    ),
    st.sampled_from([0.1, 0.25]),
    st.sampled_from([0, 0.1, 0.3]),
    seeds,
)
def test_every_set_is_near_its_share(lengths, dev, test, seed):
    found = shares(split(export(lengths), seed, dev, test))
    assert found["dev"] == pytest.approx(dev, abs=0.0501)
    assert found.get("test", 0) == pytest.approx(test, abs=0.0501 if test else 0)


@given(st.lists(st.integers(3, 6), min_size=20, max_size=60), seeds)
def test_reviews_stay_whole(lengths, seed):
    documents = export(lengths)
    homes = dict(split(documents, seed))
    assert all(len({homes[text] for text in document}) == 1 for document in documents)


@given(st.lists(st.lists(st.integers(0, 60), max_size=9), max_size=30), seeds)
def test_repeats_share_a_set_in_any_letter_case_and_order_of_files(drawn, seed):
    documents = export([3]) + [[f"dish{'aA'[n % 2]}{n // 2}" for n in ns] for ns in drawn]
    placed = {(text.lower(), name) for text, name in split(documents, seed)}
    assert len(placed) == len(dict(placed))
    assert set(split(documents[::-1], seed)) == set(split(documents, seed))


@given(seeds)
def test_a_sentence_of_every_review_neither_joins_them_nor_swamps_a_set(seed):
    documents = [["Great food!", *document] for document in export([4] * 60)]
    placed = split(documents, seed)
    homes = dict(placed)
    assert homes["Great food!"] == "train"
    assert shares(placed)["test"] == pytest.approx(0.1, abs=0.0501)
    assert all(len({homes[text] for text in document[1:]}) == 1 for document in documents)


@given(seeds)
def test_ten_more_documents_move_nothing_between_test_and_train(seed):
    documents = export([5] * 110)
    after = dict(split(documents, seed))
    moves = {(name, after[text]) for text, name in split(documents[:100], seed)}
    assert moves.isdisjoint({("test", "train"), ("train", "test")})


@pytest.mark.parametrize(("before", "after"), [([2] * 300, [2] * 500), ([400], [500, 200, 5])])
@pytest.mark.parametrize("seed", range(5))
def test_a_larger_export_grows_with_no_move_at_all(before, after, seed):
    assert set(split(export(before), seed)) < set(split(export(after), seed))


@given(st.lists(st.integers(0, 30), min_size=3, max_size=5), st.booleans(), seeds)
def test_every_set_has_an_entity(gaps, is_one_document, seed):
    documents = [[f"dish{n}", *(f"x{n}y{i}" for i in range(gap))] for n, gap in enumerate(gaps)]
    if is_one_document:
        documents = [[text for document in documents for text in document]]
    placed = split(documents, seed)
    assert {name for text, name in placed if text.startswith("dish")} == {"train", "dev", "test"}
