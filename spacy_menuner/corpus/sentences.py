"""Sentences, as the model reads them. Training data and quotes are cut the same way."""

import re
from collections.abc import Iterator
from functools import cache

import spacy
from spacy.attrs import ORTH, SPACY, TAG
from spacy.language import Language
from spacy.tokens import Doc, Span

from .text import normalise
from .tokenizer import add_review_rules
from .words import Sentence, Word

__all__ = ["Sentence", "Word", "sentence_spans", "sentence_texts", "sents_of", "split_sentences"]

_CACHED_WORDS = 50_000
_STOP = re.compile(r"[.!?]+")
_CLOSING = re.compile(r"[.!?)\]}\"']+")
_RATING = re.compile(r"[\d.]+/\d+")
_LINE_BREAK = re.compile("[\n\r\v\f\x85\u2028\u2029]")


# Whether it is a stop, ends a sentence, closes one, is a space, and breaks the line.
_Traits = tuple[bool, bool, bool, bool, bool]
# A token's spelling with no space before it and with one, unless it is invisible, and its traits,
# unless it has none. By the hash of its text, which is the same in any vocab.
_Token = tuple[tuple[str, ...], _Traits | None]
_tokens: dict[int, _Token] = {}
_NO_TRAITS = False, False, False, False, False


def split_sentences(doc: Doc) -> Iterator[Sentence]:
    """Split after `.`, `!` and `?`, and at line breaks, even lost ones.

    Training corpora hold single sentences, so whole reviews are read the same way. The Doc's
    own boundaries are not used, so that the entities do not depend on the other components.
    Whitespace and invisible tokens are left out, so no entity starts or ends with one.
    """
    strings = doc.vocab.strings
    # Making a Token of each word would take longer than all the rest.
    orths, tags, spaces = doc.to_array([ORTH, TAG, SPACY]).T.tolist()
    tag_names = {tag: strings[tag] for tag in set(tags)}
    is_tagged = any(tag_names)
    places: list[int] = []
    spelling: list[str] = []

    def sentence() -> Sentence:
        names = tuple([tag_names[tags[i]] for i in places]) if is_tagged else ("",) * len(places)
        return Sentence(tuple(places), tuple(spelling), names)

    after_space, stopped = True, False
    for i, orth in enumerate(orths):
        spelt, traits = _tokens.get(orth) or _describe(orth, strings[orth])
        if not after_space and not traits and places and _run_together(spelling[-2:], spelt[0]):
            stopped = True
        if not traits and not stopped:
            spelling.append(spelt[after_space or not places])
            places.append(i)
            after_space = spaces[i]
            continue
        is_stop, ends_sentence, is_closing, is_space, breaks_line = traits or _NO_TRAITS
        goes_on = is_stop or (is_closing and not after_space)
        if (stopped and not goes_on) if spelt else (places and breaks_line):
            yield sentence()
            places, spelling, stopped = [], [], False
        if spelt:
            spelling.append(spelt[after_space or not places])
            places.append(i)
            stopped, after_space = stopped or ends_sentence, False
        after_space = after_space or spaces[i] or is_space
    if places:
        yield sentence()


def sents_of(*docs: Doc) -> Iterator[Span]:
    """As `doc.sents` would be, by these rules."""
    return (doc[sentence.in_doc] for doc in docs for sentence in split_sentences(doc))


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The first and last character of each sentence, the last exclusive."""
    if len(_tokenizing().vocab) > _CACHED_WORDS:
        _tokenizing.cache_clear()  # spaCy keeps every word that it meets
    return [(span.start_char, span.end_char) for span in sents_of(_tokenizing().tokenizer(text))]


def sentence_texts(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


@cache
def _tokenizing() -> Language:
    return add_review_rules(spacy.blank("en"))


def _run_together(before: list[str], word: str) -> bool:
    """As `dalRice`, `Moong DalRice` and `dal 4/5Rice`. But `a ShackBurger` may be one name."""
    if not word[0].isupper():
        return False
    last = before[-1].lstrip()
    is_in_title = len(before) > 1 and all(map(str.istitle, before))
    return bool(_RATING.fullmatch(last)) or (last.isalpha() and (last.islower() or is_in_title))


def _describe(orth: int, written: str) -> _Token:
    if len(_tokens) >= _CACHED_WORDS:
        _tokens.clear()
    text, traits = written, None
    if not (written.isascii() and written.isalnum()):
        text = normalise(written)
        is_stop, is_closing = bool(_STOP.fullmatch(text)), bool(_CLOSING.fullmatch(text))
        ends_sentence = is_stop and not text.startswith("..")
        breaks_line = bool(_LINE_BREAK.search(written))
        traits = is_stop, ends_sentence, is_closing, written.isspace(), breaks_line
    token = _tokens[orth] = (text, f" {text}") if text else (), traits
    return token
