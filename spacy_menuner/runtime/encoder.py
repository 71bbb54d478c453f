"""An int8 encoder: from sentences to a vector for each word."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

import numpy

from ..corpus.sentences import Sentence
from .pieces import NO_WORD, PieceSplitter, SplitterSettings
from .session import Session
from .threads import in_threads

_loaded: WeakValueDictionary[str, "Int8Encoder"] = WeakValueDictionary()
_lock = Lock()


class Int8Encoder:
    def __init__(self, graph: bytes, splitter: dict[str, Any], fingerprint: str) -> None:
        self.graph = graph
        self.splitter = PieceSplitter(SplitterSettings(**splitter))
        self.fingerprint = fingerprint
        self._session = Session(graph)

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

    def encode(self, sentences: list[Sentence], *, batch_pieces: int) -> numpy.ndarray:
        """(words, width): each word's mean over its pieces."""
        windows = list(self.splitter.windows(sentences))
        ids = [window.ids for window in windows]

        def run(batch: list[int]) -> tuple[list[int], numpy.ndarray]:
            return batch, self._session.run(numpy.array([ids[i] for i in batch], numpy.int64))

        batches = in_threads(run, list(_equal_lengths(ids, batch_pieces)))
        by_window = {
            i: rows for batch, vectors in batches for i, rows in zip(batch, vectors, strict=True)
        }
        pieces = numpy.concatenate([by_window[i] for i in range(len(windows))])
        owners = numpy.array([owner for window in windows for owner in window.owners])
        owned = numpy.flatnonzero(owners != NO_WORD)
        counts = numpy.bincount(owners[owned])
        firsts = counts.cumsum() - counts
        # Piece by piece, as most words have one: `add.reduceat` is many times slower.
        sums = pieces[owned[firsts]]
        for nth in range(1, counts.max()):
            longer = numpy.flatnonzero(counts > nth)
            sums[longer] += pieces[owned[firsts[longer] + nth]]
        return sums / counts[:, None].astype(numpy.float32)


def _equal_lengths(windows: Sequence[list[int]], budget: int) -> Iterator[list[int]]:
    """With no padding, a window's result is the same to the last bit in any batch."""
    groups = defaultdict(list)
    for i, ids in enumerate(windows):
        groups[len(ids)].append(i)
    for length, group in groups.items():
        size = max(1, budget // length)
        yield from (group[at : at + size] for at in range(0, len(group), size))
