"""What is taken to hold beyond the corrected sentence."""

from types import SimpleNamespace

import numpy
import pytest
import spacy

from spacy_menuner.corpus.sentences import split_sentences
from spacy_menuner.training.updating.kinds import kind_of_label
from spacy_menuner.training.updating.names import Marked, corrected_names
from spacy_menuner.training.updating.rehearsal import rehearsal_texts
from support import make_examples

NLP = spacy.blank("en")
TAGS = {"O": 0, "BMENU": 1, "IMENU": 2, "BDRINK": 3, "IDRINK": 4}


def docs_of(*marked):
    return [example.reference for example in make_examples(NLP, marked)]


def marked_as(found, gold):
    found, gold = docs_of(found, gold)
    before, after = (
        numpy.array([TAGS[t.ent_iob_ + t.ent_type_] for t in d]) for d in (found, gold)
    )
    sentences = list(split_sentences(gold))
    words = [word for sentence in sentences for word in sentence]
    owners = [n for n, sentence in enumerate(sentences) for _ in sentence]
    lower = [word.text.lower() for word in words]
    return Marked(SimpleNamespace(words=words, lower=lower, owners=owners, tags=before), after)


@pytest.mark.parametrize(
    ("found", "gold", "names"),
    [
        ("Ask for [Biswajit].", "Ask for Biswajit.", {"Biswajit": (0,)}),
        ("Get the Red Wedding.", "Get the [Red Wedding].", {"Red Wedding": (1, 2)}),
        ("Good [spicy wings].", "Good spicy [wings].", {"spicy wings": (0, 1)}),
        ("A [taco] place.", "A taco place.", {}),
        ("A [taco]. No [taco].", "A taco. No taco.", {"taco": (0,)}),
        ("A [taco]. No [taco]. Hot [taco].", "A taco. No taco. Hot [taco].", {}),
        ("At [Taco] Bell. No [Taco] Bell.", "At Taco Bell. No Taco Bell.", {"Taco Bell": (0, 0)}),
        ("A [taco].", "A [taco|DRINK].", {"taco": (3,)}),
    ],
)
def test_a_name_is_overruled_by_enough_corrections_that_agree(found, gold, names):
    habit = "One [taco]. Another [taco]."
    corrected = corrected_names(marked_as(found, gold), marked_as(habit, habit))
    assert {name.text: name.tags for name in corrected} == names


def test_a_label_stands_for_a_kind_only_if_it_covers_that_kind():
    some = "[beer|X] and [lassi|X] and [coffee|X] with [tacos]"
    assert kind_of_label(docs_of(some), "X") == "drink"
    assert kind_of_label(docs_of(some, "[tea] or [wine]"), "X") is None


def test_a_corrected_review_is_not_rehearsed_nor_a_rehearsed_one_checked():
    own = ["Good dal!", *(f"Review number {n} &amp; more." for n in range(10))]
    rehearsed, checked = rehearsal_texts(own, docs_of("good [dal]"))
    assert (checked[0], rehearsed[0]) == ("Review number 0 & more.", "Review number 1 & more.")
    assert "Good dal!" not in rehearsed + checked
    assert set(rehearsed).isdisjoint(checked)
