from collections import Counter
from random import Random

import pytest
import spacy

from spacy_menuner.corpus.gold import Target, get_targets
from spacy_menuner.training.augmentation.opinions import Labelled, parted, varied, without_degree
from support import JUDGED, judged_doc

NLP = spacy.blank("en")
TEXTS = [Labelled(text, get_targets(judged_doc(NLP, text, gold))) for text, gold in JUDGED]


def read(labelled):
    text = labelled.text.lower()
    return [
        (text[t.start : t.end], t.polarity, *(text[start:end] for start, end in t.opinions))
        for t in labelled.targets
    ]


def test_an_opinion_moves_to_the_next_sentence_only_for_a_dish():
    moved = parted(TEXTS[1], {"chicken tikka masala"}, "We had {}.")
    assert moved.text == "We had chicken tikka masala. It was cold."
    assert read(moved) == read(TEXTS[1])
    assert parted(TEXTS[1], {"dal"}, "We had {}.") == TEXTS[1]


def test_every_label_is_kept_once_on_its_words():
    copies = list(varied(TEXTS * 40, {"chicken tikka masala"}, Random(0)))
    assert len({copy.text for copy in copies}) > 4 * len(TEXTS)
    kept = Counter(target for copy in copies for target in read(copy))
    assert kept == Counter(target for text in TEXTS * 40 for target in read(text))


def test_the_dishes_stay_dishes_and_the_other_targets_do_not_become_them():
    targets = [Target(4, 7, "negative", ()), Target(22, 27, "positive", ())]
    texts = [Labelled("The dal was cold, but staff smiled.", targets, (0,))] * 40
    for text, targets, dishes in varied(texts, {"dal"}, Random(0)):
        names = [text[targets[i].start : targets[i].end].lower() for i in dishes]
        assert names == ["dal"] * (len(targets) // 2)


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        ("Really very good", "good"),
        ("too oily", "too oily"),
        ("not very hot", "not very hot"),
        ("so so", "so so"),
        ("just right", "just right"),
        ("super", "super"),
    ],
)
def test_only_plain_degree_is_trimmed(words, kept):
    labelled = Labelled(f"Dal {words} here", [Target(0, 3, "neutral", ((4, 4 + len(words)),))])
    assert read(without_degree(labelled)) == [("dal", "neutral", kept)]
