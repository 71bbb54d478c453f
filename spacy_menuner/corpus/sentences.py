"""Sentences, as the model reads them. Training data and quotes are cut the same way."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import spacy
from spacy.attrs import ORTH, SPACY, TAG
from spacy.language import Language
from spacy.tokens import Doc

from .text import normalise
from .tokenizer import add_review_rules
from .words import Sentence, Spelt, Word

__all__ = ["Sentence", "Word", "sentence_spans", "sentence_texts", "split_sentences"]

_CACHED_WORDS = 50_000
_STOP = re.compile(r"[.!?]+")
_CLOSING = re.compile(r"[.!?)\]}\"']+")
_LINE_BREAK = re.compile("[\n\r\v\f\x85\u2028\u2029]")


class _Token(NamedTuple):
    spelt: tuple[Spelt, Spelt] | None  # with no space before it, and with one; None if invisible
    is_stop: bool
    ends_sentence: bool
    is_closing: bool
    is_space: bool
    breaks_line: bool


# By the hash of its text, which is the same in any vocab.
_tokens: dict[int, _Token] = {}


def split_sentences(doc: Doc) -> Iterator[Sentence]:
    """Split after `.`, `!` and `?`, and at line breaks.

    Training corpora hold single sentences, so whole reviews are read the same way. The Doc's
    own boundaries are not used, so that the entities do not depend on the other components.
    Whitespace and invisible tokens are left out, so no entity starts or ends with one.
    """
    strings = doc.vocab.strings
    # Making a Token of each word would take longer than all the rest.
    orths, tags, spaces = doc.to_array([ORTH, TAG, SPACY]).T.tolist()
    tag_names = {tag: strings[tag] for tag in set(tags)}
    places: list[int] = []
    spelling: list[Spelt] = []

    def sentence() -> Sentence:
        return Sentence(places, tuple(spelling), [tag_names[tags[i]] for i in places])

    after_space, stopped = True, False
    for i, orth in enumerate(orths):
        token = _tokens.get(orth) or _describe(orth, strings[orth])
        if spelt := token.spelt:
            if stopped and not token.is_stop and (after_space or not token.is_closing):
                yield sentence()
                places, spelling, stopped = [], [], False
            spelling.append(spelt[after_space or not places])
            places.append(i)
            stopped = stopped or token.ends_sentence
            after_space = spaces[i] or token.is_space
            continue
        if places and token.breaks_line:
            yield sentence()
            places, spelling, stopped = [], [], False
        after_space = after_space or spaces[i] or token.is_space
    if places:
        yield sentence()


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


def _describe(orth: int, written: str) -> _Token:
    if len(_tokens) >= _CACHED_WORDS:
        _tokens.clear()
    if written.isascii() and written.isalnum():
        token = _Token(((written, False), (written, True)), False, False, False, False, False)
    else:
        text = normalise(written)
        is_stop = bool(_STOP.fullmatch(text))
        token = _Token(
            ((text, False), (text, True)) if text else None,
            is_stop,
            is_stop and not text.startswith(".."),
            bool(_CLOSING.fullmatch(text)),
            written.isspace(),
            bool(_LINE_BREAK.search(written)),
        )
    _tokens[orth] = token
    return token
