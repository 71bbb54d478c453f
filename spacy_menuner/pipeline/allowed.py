"""Which tags each word may take, by the gold labels."""

from collections.abc import Sequence

import numpy

from ..corpus.sentences import Sentence
from ..errors import InputError
from ..runtime import bio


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
