"""The starter's training corpus of names."""

from collections.abc import Iterable
from pathlib import Path

from spacy.tokens import Doc

from ...corpus.convert import convert
from ...corpus.gold import cut
from ...corpus.overlap import Overlap, letters
from ...corpus.parts import to_doc, to_parts
from ...corpus.sentences import split_sentences
from ..opinions.sets import is_held_out


def starter_corpus(train: Path, written: Path, exclude: Iterable[Path]) -> list[Doc]:
    """The sentences of `train`, then those of the written reviews, with their dishes alone."""
    conversion = convert(train)
    excluded = Overlap(doc.text for path in exclude for doc in convert(path).docs)
    reviews = [doc for doc in convert(written).docs if not is_held_out(doc)]
    spans = (doc[words[0].i : words[-1].i + 1] for doc in reviews for words in split_sentences(doc))
    new = {letters(span.text): span for span in spans if span.text not in excluded}
    for doc in conversion.docs:
        new.pop(letters(doc.text), None)
    return conversion.docs + [to_doc(conversion.nlp, to_parts(cut(span))) for span in new.values()]
