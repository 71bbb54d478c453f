"""Finding the dishes of any number of reviews in the same memory."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from functools import partial

from spacy.language import Language
from spacy.util import minibatch

from .dishes import Dish, dishes_in
from .workers import map_in_workers

_CHUNK_REVIEWS = 8192
# The first words are kept, to fill the tokenizer's cache, which a zone would keep empty.
_KEPT_WORDS = 10_000


def stream_dishes(
    nlp: Language, texts: Iterable[str], *, min_score: float = 0.0, processes: int = 1
) -> Iterator[list[Dish]]:
    """spaCy keeps every word that it meets, unless it meets it in a memory zone."""
    if processes > 1:
        work = partial(_find_all, nlp, min_score)
        for found in map_in_workers(work, minibatch(texts, nlp.batch_size), processes):
            yield from found
        return
    for chunk in minibatch(texts, _CHUNK_REVIEWS):
        with nlp.memory_zone() if len(nlp.vocab) > _KEPT_WORDS else nullcontext():
            for doc in nlp.pipe(chunk):
                yield dishes_in(doc, min_score)


def _find_all(nlp: Language, min_score: float, texts: list[str]) -> list[list[Dish]]:
    return list(stream_dishes(nlp, texts, min_score=min_score))
