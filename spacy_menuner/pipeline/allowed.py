"""Which tags each word may take: by the gold labels in training, by other entities in use."""

from collections.abc import Sequence

import numpy
from spacy.tokens import Doc

from ..corpus.sentences import Sentence
from ..errors import InputError
from ..layers import bio


def allowed_by_gold(
    biluo: Sequence[str | None], sentence: Sentence, labels: Sequence[str]
) -> numpy.ndarray:
    """(words, tags). A word with no gold tag, or one that tokenizes otherwise, may take any."""
    allowed = numpy.zeros((len(sentence), bio.count_tags(len(labels))), dtype=bool)
    for position, word in enumerate(sentence):
        prefix, _, name = (biluo[word.i] or "").partition("-")
        if prefix == "O":
            allowed[position, bio.OUTSIDE] = True
        elif not name or name.startswith("!"):
            allowed[position] = True
        elif name not in labels:
            raise InputError(f"menu_ner was initialised with the labels {labels}, not {name!r}")
        else:
            begin, inside = bio.begin(labels.index(name)), bio.inside(labels.index(name))
            # A gold entity may start on whitespace, or in the sentence before.
            is_open = position > 0 and allowed[position - 1, [begin, inside]].any()
            allowed[position, inside if prefix in "IL" and is_open else begin] = True
    return allowed


def allowed_freely(sentence: Sentence, labels: Sequence[str]) -> numpy.ndarray:
    return numpy.ones((len(sentence), bio.count_tags(len(labels))), dtype=bool)


def allowed_by_entities(doc: Doc, sentence: Sentence, labels: Sequence[str]) -> numpy.ndarray:
    """(words, tags). A word that is in an entity already, or blocked, must stay outside."""
    allowed = allowed_freely(sentence, labels)
    for position, word in enumerate(sentence):
        if _is_taken(doc, word.i, word.i + 1):
            allowed[position, bio.OUTSIDE + 1 :] = False
        elif position and _is_taken(doc, sentence[position - 1].i + 1, word.i):
            # The whitespace before this word is taken, so no entity may reach across it.
            allowed[position, bio.inside(0) :: 2] = False
    return allowed


def _is_taken(doc: Doc, start: int, end: int) -> bool:
    return any(doc[i].ent_iob_ in ("B", "I") for i in range(start, end))
