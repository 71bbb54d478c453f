"""Whether a pipeline's answers depend on how it is run."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from spacy.tokens import Doc

from ...corpus.loading import load_pipeline
from ...corpus.reviews import ReviewSource
from ...runtime.recent import forget
from ...runtime.threads import limit_threads
from ..extraction.dishes import Dish, dishes_in
from .speed import distinct_texts

_REVIEWS = 128


def describe_sameness(model: str, reviews: ReviewSource, count: int) -> str:
    """Every field that `extract` writes is compared, scores too."""
    nlp, texts = load_pipeline(model), list(distinct_texts(reviews, min(count, _REVIEWS)))

    def answers(docs: Iterable[Doc]) -> list[list[Dish]]:
        forget()
        return list(map(dishes_in, docs))

    expected = answers(nlp.pipe(texts))
    ways = {"in other batches": answers(nlp.pipe(texts[::-1], batch_size=7))[::-1]}
    with ThreadPoolExecutor(2) as pool:
        ways["from two threads"] = answers(pool.map(nlp, texts))
    limit_threads(1)
    ways["alone on one thread"] = answers(map(nlp, texts))
    ways["in two processes"] = answers(nlp.pipe(texts, n_process=2, batch_size=16))
    same = (f"{sum(map(list.__eq__, expected, found))} {way}" for way, found in ways.items())
    return f"Of {len(texts)} reviews, {model} gives its batch's answers for {', '.join(same)}."
