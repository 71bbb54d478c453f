"""Splitting a Doc into sentences once, however many components read it."""

import threading
from collections import OrderedDict

from spacy.attrs import ORTH, SPACY, TAG
from spacy.tokens import Doc

from ..corpus.sentences import Sentence, split_sentences

# Of keys, which have 24 for each token: more than a component's batch.
_KEPT_BYTES = 24 * 24_576


class _Split(threading.local):
    def __init__(self) -> None:
        self.docs: OrderedDict[bytes, list[Sentence]] = OrderedDict()
        self.size = 0


_split = _Split()


def sentences_in(doc: Doc) -> list[Sentence]:
    """Kept by all that decides them, so a Doc that has changed is split again."""
    key = doc.to_array([ORTH, TAG, SPACY]).tobytes()
    if (sentences := _split.docs.get(key)) is None:
        sentences = _split.docs[key] = list(split_sentences(doc))
        _split.size += len(key)
        while _split.size > _KEPT_BYTES:
            _split.size -= len(_split.docs.popitem(last=False)[0])
    return sentences


def forget_sentences() -> None:
    _split.docs.clear()
    _split.size = 0
