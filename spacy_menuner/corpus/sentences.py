"""Sentences, as the model reads them. Training data and quotes are cut the same way."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import spacy
from spacy.attrs import ORTH, SPACY, TAG
from spacy.language import Language
from spacy.tokens import Doc

from .text import normalise
from .tokenizer import add_review_rules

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


def spelling(sentence: Sentence) -> tuple[tuple[str, bool], ...]:
    """All that an encoder reads of it."""
    return tuple((word.text, word.after_space) for word in sentence)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The first and last character of each sentence, the last exclusive."""
    if len(_tokenizing().vocab) > _CACHED_WORDS:
        _tokenizing.cache_clear()  # spaCy keeps every word that it meets
    doc = _tokenizing().tokenizer(text)
    ends = ((doc[words[0].i], doc[words[-1].i]) for words in split_sentences(doc))
    return [(first.idx, last.idx + len(last)) for first, last in ends]


def sentence_texts(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


@cache
def _tokenizing() -> Language:
    return add_review_rules(spacy.blank("en"))


@lru_cache(_CACHED_WORDS)
def _describe(token: str) -> tuple[str, bool, bool, bool, bool]:
    text = normalise(token)
    is_stop, is_closing = bool(_STOP.fullmatch(text)), bool(_CLOSING.fullmatch(text))
    return text, is_stop, is_closing, token.isspace(), bool(_LINE_BREAK.search(token))
