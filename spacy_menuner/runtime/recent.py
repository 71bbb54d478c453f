"""Encoding a sentence once, however many components read it.

Each component has its own copy of the frozen encoder, so that it also works alone. Equal copies
share the vectors of recent sentences. A miss encodes, so no answer depends on what is kept.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy
from numpy import ndarray

from ..corpus.sentences import Sentence

# A component passes its Docs on after this many tokens, while their vectors are still kept.
BATCH_TOKENS = 16_384
_KEPT_WORDS = 24_576


class _Recent(threading.local):
    def __init__(self) -> None:
        self.vectors: OrderedDict[tuple, ndarray] = OrderedDict()
        self.words = 0
        self.is_on = False
        self.room = 0  # in words, beyond the usual


_recent = _Recent()


@contextmanager
def sharing(is_on: bool) -> Iterator[None]:
    """An encoder with one reader keeps nothing."""
    before, _recent.is_on = _recent.is_on, is_on
    try:
        yield
    finally:
        _recent.is_on = before


@contextmanager
def keeping(*, words: int) -> Iterator[None]:
    """For training over an int8 encoder, which reads the same sentences in every epoch."""
    before, _recent.room = _recent.room, words
    try:
        yield
    finally:
        _recent.room = before
        forget()


def forget() -> None:
    """So that a timing gains nothing from the one before."""
    _recent.vectors.clear()
    _recent.words = 0


def is_sharing() -> bool:
    return _recent.is_on or _recent.room > 0


def encode_once(
    sentences: list[Sentence], encode: Callable[[list[Sentence]], ndarray], encoder: str
) -> ndarray:
    """(words, width). `encoder` must name all but the sentence that decides the vectors."""
    kept = _recent.vectors
    keys = [(encoder, sentence.spelling) for sentence in sentences]
    if new := {key: words for key, words in zip(keys, sentences, strict=True) if key not in kept}:
        vectors = encode(list(new.values()))
        ends = numpy.cumsum([len(words) for words in new.values()])
        # Copies, or one kept sentence would pin its whole batch.
        kept.update(zip(new, map(numpy.copy, numpy.split(vectors, ends[:-1])), strict=True))
        _recent.words += len(vectors)
    for key in keys:
        kept.move_to_end(key)
    result = numpy.concatenate([kept[key] for key in keys])
    while _recent.words > _KEPT_WORDS + _recent.room:
        _recent.words -= len(kept.popitem(last=False)[1])
    return result
