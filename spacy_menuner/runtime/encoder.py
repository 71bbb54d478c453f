"""An int8 encoder: from sentences to a vector for each word."""

import hashlib
import json
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

import numpy
from numpy import ndarray

from ..corpus.sentences import Sentence
from .pieces import NO_WORD, PieceSplitter, SplitterSettings
from .session import Session
from .threads import in_threads
from .windows import Batch, batches_of, run_windows

_loaded: WeakValueDictionary[str, "Int8Encoder"] = WeakValueDictionary()
_lock = Lock()


class Int8Encoder:
    def __init__(self, graph: bytes, splitter: dict[str, Any], fingerprint: str) -> None:
        self.graph = graph
        self.splitter = PieceSplitter(SplitterSettings(**splitter))
        self.fingerprint = fingerprint
        self._session = Session(graph)
        one = numpy.zeros(1, numpy.int64)
        self._width = run_windows(self._session, one, Batch(one, one, [[1, 1]])).shape[1]

    @classmethod
    def shared(cls, graph: bytes, splitter: dict[str, Any]) -> "Int8Encoder":
        """Equal encoders are one in memory, in any component, pipeline or thread."""
        digest = hashlib.sha256(graph)
        digest.update(json.dumps(splitter, sort_keys=True).encode())
        key = digest.hexdigest()
        with _lock:
            encoder = _loaded[key] = _loaded.get(key) or cls(graph, splitter, key)
        return encoder

    @staticmethod
    def in_memory(fingerprint: str) -> "Int8Encoder | None":
        with _lock:
            return _loaded.get(fingerprint)

    def encode(self, sentences: list[Sentence], *, batch_pieces: int) -> ndarray:
        """(words, width): each word's mean over its pieces."""
        ids, owners, lengths = self.splitter.split(sentences)
        owned = numpy.flatnonzero(owners != NO_WORD)
        counts = numpy.bincount(owners[owned])
        firsts = counts.cumsum() - counts
        # A word's first piece goes to the word's own row. Most have no other.
        is_later = numpy.ones(len(owned), bool)
        is_later[firsts] = False
        rows = numpy.full(len(ids), len(owned))
        rows[owned] = numpy.where(is_later, len(counts) + is_later.cumsum() - 1, owners[owned])
        vectors = numpy.empty((len(owned) + 1, self._width), numpy.float32)

        def run(batch: Batch) -> None:
            vectors[rows[batch.pieces]] = run_windows(self._session, ids[batch.pieces], batch)

        in_threads(run, batches_of(self._session, lengths, batch_pieces))
        longer = numpy.flatnonzero(counts > 1)
        sums, sizes = vectors[longer], counts[longer]
        # Piece by piece: `add.reduceat` is many times slower.
        for nth in range(1, counts.max()):
            has_more = sizes > nth
            sums[has_more] += vectors[rows[owned[firsts[longer[has_more]] + nth]]]
        vectors[longer] = sums / sizes[:, None].astype(numpy.float32)
        return vectors[: len(counts)]
