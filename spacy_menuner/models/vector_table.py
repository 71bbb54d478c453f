"""Pretrained word vectors, saved whole inside the pipeline."""

from functools import lru_cache, partial
from itertools import islice
from pathlib import Path

import numpy
from spacy.strings import get_string_id
from spacy.vectors import Vectors
from thinc.api import Shim, get_current_ops

from ..corpus.glove import read_glove
from ..corpus.loading import load_pipeline
from ..errors import InputError

_CACHED_WORDS = 50_000
# By its bits. NumPy's own widening is many times slower.
_WIDENED = numpy.arange(2**16, dtype=numpy.uint16).view(numpy.float16).astype(numpy.float32)


class VectorTable(Shim):
    """spaCy's `Vectors`, by word or by subword. Those by word are kept in half precision."""

    def __init__(self) -> None:
        super().__init__(Vectors())

    @property
    def width(self) -> int:
        return self._model.shape[1]

    def load(self, source: str, max_vectors: int) -> None:
        if Path(source).is_file():
            words, rows = zip(*islice(read_glove(Path(source)), max_vectors), strict=True)
            # A repeated word keeps its first row.
            keys = {get_string_id(word): row for row, word in reversed(list(enumerate(words)))}
            self._keep(numpy.stack(rows), keys)
            return
        vectors = load_pipeline(source).vocab.vectors
        if not isinstance(vectors, Vectors) or not vectors.size:
            raise InputError(f"{source} has no word vectors; name one such as en_core_web_lg")
        if vectors.mode == "floret":
            self.from_bytes(vectors.to_bytes(exclude=["strings"]))
        else:
            keys = {key: row for key, row in vectors.key2row.items() if row < max_vectors}
            self._keep(get_current_ops().to_numpy(vectors.data[:max_vectors]), keys)

    def _keep(self, table: numpy.ndarray, rows: dict[int, int]) -> None:
        self._model = Vectors(data=table.astype(numpy.float16))
        self._model.key2row = rows

    def look_up(self, words: list[str]) -> numpy.ndarray:
        """A word that is missing takes the vector of its lower case, or else zeros."""
        vectors = self._model
        if vectors.mode == "floret":
            return numpy.stack([self._from_subwords(word) for word in words])
        find = vectors.key2row.get
        keys = ((get_string_id(word), get_string_id(word.lower())) for word in words)
        rows = numpy.array([find(own, find(lower, -1)) for own, lower in keys])
        halves = get_current_ops().to_numpy(vectors.data[rows])
        return _WIDENED.take(halves.view(numpy.uint16)) * (rows >= 0)[:, None]

    def finish_update(self, optimizer: object) -> None:
        """Frozen: there is nothing to update."""

    def to_bytes(self) -> bytes:
        return self._model.to_bytes(exclude=["strings"])

    def from_bytes(self, data: bytes) -> "VectorTable":
        self._model = Vectors().from_bytes(data, exclude=["strings"])
        self._from_subwords = lru_cache(_CACHED_WORDS)(partial(_from_subwords, self._model))
        return self

    def __reduce__(self) -> tuple:
        return _unpickle, (self.to_bytes(),)


def _from_subwords(vectors: Vectors, word: str) -> numpy.ndarray:
    return get_current_ops().to_numpy(vectors.get_batch([word]))[0]


def _unpickle(data: bytes) -> VectorTable:
    return VectorTable().from_bytes(data)
