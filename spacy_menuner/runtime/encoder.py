"""An int8 encoder: from sentences to a vector for each word."""

import hashlib
import json
from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

import numpy
from numpy import ndarray

from ..corpus.sentences import Sentence
from .pieces import PieceSplitter, SplitterSettings
from .pooling import Pooling
from .session import Session
from .threads import Backlog, in_threads, thread_limit
from .windows import Batch, batches_of, mixes_lengths, run_windows

_LIGHT_WIDTH = 256
# After each run, a thread may wait 5 ms for a busy one to let go of Python, so runs must be long.
_BACKLOG_PIECES = 2048
# With more, a wide layer's values no longer fit a core's cache.
_WIDE_PIECES = 256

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
        pooling = Pooling(owners, self._width)

        def run(batch: Batch) -> None:
            pooling.put(batch.pieces, run_windows(self._session, ids[batch.pieces], batch))

        if not self.is_light:
            # The last, so that the threads share even one review.
            batch_pieces = min(batch_pieces, _WIDE_PIECES, -(-len(ids) // thread_limit()))
        in_threads(run, batches_of(self._session, lengths, batch_pieces))
        return pooling.words()

    @property
    def is_light(self) -> bool:
        """Whether it takes about as long as tokenizing does, so that doing both at once pays."""
        return self._width <= _LIGHT_WIDTH and mixes_lengths(self._session)

    def begin(self, sentences: list[Sentence], backlog: Backlog) -> Callable[[], ndarray]:
        """Returns a function that gives what `encode` would, once the backlog is finished."""
        ids, owners, lengths = self.splitter.split(sentences)
        batches = batches_of(self._session, lengths, _BACKLOG_PIECES)
        results: list[tuple[ndarray, ndarray]] = []

        def run(batch: Batch, ids: ndarray) -> None:
            results.append((batch.pieces, run_windows(self._session, ids, batch)))

        def collect() -> ndarray:
            pooling = Pooling(owners, self._width)
            while results:
                pooling.put(*results.pop())
            return pooling.words()

        for batch in batches:
            backlog.add(partial(run, batch, ids[batch.pieces]))
        return collect
