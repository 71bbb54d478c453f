"""The unit that the model reads: a sentence's visible tokens."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spacy.tokens import Doc

from ..corpus.text import normalise

_STOP = re.compile(r"[.!?]+")
_CLOSING = re.compile(r"[.!?)\]}\"']+")
_LINE_BREAK = re.compile("[\n\r\v\f\x85\u2028\u2029]")


class Word(NamedTuple):
    i: int  # the token's index in its Doc
    text: str  # normalised, and never empty
    tag: str
    after_space: bool


Sentence = list[Word]


def split_sentences(doc: Doc) -> Iterator[Sentence]:
    """Split after `.`, `!` and `?`, and at line breaks.

    Training corpora hold single sentences, so whole reviews are read the same way. The Doc's
    own boundaries are not used, so that the entities do not depend on the other components.
    Whitespace and invisible tokens are left out, so no entity starts or ends with one.
    """
    sentence: Sentence = []
    after_space, stopped = True, False
    for token in doc:
        text = normalise(token.text)
        if text:
            is_ellipsis = text.startswith("..")
            closes = not after_space and _CLOSING.fullmatch(text)
            if stopped and not closes and not _STOP.fullmatch(text):
                yield sentence
                sentence, stopped = [], False
            sentence.append(Word(token.i, text, token.tag_, after_space or not sentence))
            stopped = stopped or (bool(_STOP.fullmatch(text)) and not is_ellipsis)
            after_space = False
        elif sentence and _LINE_BREAK.search(token.text):
            yield sentence
            sentence, stopped = [], False
        after_space = after_space or bool(token.whitespace_) or token.is_space
    if sentence:
        yield sentence
