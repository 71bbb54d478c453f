"""Encoding a sentence once, however many components read it.

Each component has its own copy of the frozen encoder, so that it also works alone. Equal copies
share the vectors of recent sentences. A miss encodes, so no answer depends on what is kept.
"""

import os
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy
from numpy import ndarray

from ..corpus.sentences import Sentence
from .splitting import forget_sentences
from .threads import Backlog

# A component passes its Docs on after this many tokens, while their vectors are still kept.
BATCH_TOKENS = 16_384
_KEPT_WORDS = 24_576
_Key = tuple[str, tuple]


class _Recent(threading.local):
    def __init__(self) -> None:
        self.vectors: OrderedDict[_Key, ndarray] = OrderedDict()
        self.words = 0
        self.is_on = False
        self.room = 0  # in words, beyond the usual
        self.backlog: Backlog | None = None
        self.begun: list[tuple[list[_Key], Callable[[], ndarray]]] = []


_recent = _Recent()


@contextmanager
def sharing(is_on: bool) -> Iterator[None]:
    """An encoder with one reader keeps nothing, unless it has begun ahead."""
    before, _recent.is_on = _recent.is_on, is_on or bool(_recent.begun)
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
    forget_sentences()
    _recent.words = 0
    _recent.backlog, _recent.begun = None, []


if hasattr(os, "register_at_fork"):
    # The backlog's threads are not in the child.
    os.register_at_fork(after_in_child=forget)


def is_sharing() -> bool:
    return _recent.is_on or _recent.room > 0


def encode_once(
    sentences: list[Sentence], encode: Callable[[list[Sentence]], ndarray], encoder: str
) -> ndarray:
    """(words, width). `encoder` must name all but the sentence that decides the vectors."""
    backlog, begun = _recent.backlog, _recent.begun
    if backlog:
        _recent.backlog, _recent.begun = None, []
        backlog.finish()
        for early, collect in begun:
            _keep(early, collect())
    kept = _recent.vectors
    if new := _unknown(sentences, encoder):
        _keep(list(new), encode(list(new.values())))
    result = numpy.concatenate([kept[encoder, sentence.spelling] for sentence in sentences])
    # The oldest first, as a kept sentence pins its whole batch.
    while _recent.words > _KEPT_WORDS + _recent.room:
        _recent.words -= len(kept.popitem(last=False)[1])
    return result


def encode_soon(
    sentences: list[Sentence],
    begin: Callable[[list[Sentence], Backlog], Callable[[], ndarray]],
    encoder: str,
) -> None:
    """Set other threads to work on what `encode_once` is about to be asked for."""
    if new := _unknown(sentences, encoder):
        _recent.backlog = _recent.backlog or Backlog()
        _recent.begun.append((list(new), begin(list(new.values()), _recent.backlog)))


def _unknown(sentences: list[Sentence], encoder: str) -> dict[_Key, Sentence]:
    kept = _recent.vectors
    return {key: s for s in sentences if (key := (encoder, s.spelling)) not in kept}


def _keep(keys: list[_Key], vectors: ndarray) -> None:
    start = 0
    for key in keys:
        rows = vectors[start : start + len(key[1])]
        start += len(rows)
        if _recent.vectors.setdefault(key, rows) is rows:
            _recent.words += len(rows)
