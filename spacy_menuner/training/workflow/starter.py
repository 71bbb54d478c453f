"""The starter's training corpus of names."""

from collections.abc import Iterable
from pathlib import Path

from spacy.tokens import Doc

from ...corpus.convert import convert
from ...corpus.overlap import Overlap, letters
from ...corpus.sentences import sents_of
from ..opinions.sets import is_held_out
from .names import names_alone


def starter_corpus(train: Path, written: Path, exclude: Iterable[Path]) -> list[Doc]:
    """The sentences of `train`, then those of the written reviews, with their dishes alone."""
    conversion = convert(train)
    excluded = Overlap(doc.text for path in exclude for doc in convert(path).docs)
    reviews = [doc for doc in convert(written).docs if not is_held_out(doc)]
    spans = sents_of(*reviews)
    new = {letters(span.text): span for span in spans if span.text not in excluded}
    for doc in conversion.docs:
        new.pop(letters(doc.text), None)
    return conversion.docs + [names_alone(conversion.nlp, span) for span in new.values()]
