"""The unit that the model reads: a sentence's visible tokens."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from spacy.attrs import ORTH, SPACY, TAG
from spacy.tokens import Doc

from ..corpus.text import normalise

_CACHED_WORDS = 50_000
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
    strings = doc.vocab.strings
    # Making a Token of each word would take longer than all the rest.
    for i, (orth, tag, has_space) in enumerate(doc.to_array([ORTH, TAG, SPACY]).tolist()):
        text, is_stop, is_closing, is_space, breaks_line = _describe(strings[orth])
        if text:
            if stopped and not is_stop and (after_space or not is_closing):
                yield sentence
                sentence, stopped = [], False
            sentence.append(Word(i, text, strings[tag], after_space or not sentence))
            stopped = stopped or (is_stop and not text.startswith(".."))
            after_space = False
        elif sentence and breaks_line:
            yield sentence
            sentence, stopped = [], False
        after_space = after_space or bool(has_space) or is_space
    if sentence:
        yield sentence


@lru_cache(_CACHED_WORDS)
def _describe(token: str) -> tuple[str, bool, bool, bool, bool]:
    text = normalise(token)
    is_stop, is_closing = bool(_STOP.fullmatch(text)), bool(_CLOSING.fullmatch(text))
    return text, is_stop, is_closing, token.isspace(), bool(_LINE_BREAK.search(token))
