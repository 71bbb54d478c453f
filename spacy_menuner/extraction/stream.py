"""Finding the dishes of any number of reviews in the same memory."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext

from spacy.language import Language
from spacy.util import minibatch

from .dishes import Dish, dishes_in

# For each process. Workers start again with each chunk, so it is large.
_CHUNK_REVIEWS = 8192
# The first words are kept, to fill the tokenizer's cache, which a zone would keep empty.
_KEPT_WORDS = 10_000


def stream_dishes(
    nlp: Language, texts: Iterable[str], *, min_score: float = 0.0, processes: int = 1
) -> Iterator[list[Dish]]:
    """spaCy keeps every word that it meets, unless it meets it in a memory zone."""
    for chunk in minibatch(texts, _CHUNK_REVIEWS * processes):
        with nlp.memory_zone() if len(nlp.vocab) > _KEPT_WORDS else nullcontext():
            for doc in nlp.pipe(chunk, n_process=processes):
                yield dishes_in(doc, min_score)
