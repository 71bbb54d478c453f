"""Timing one pipeline. Each timing runs alone in a new process, so its memory is its own."""

import resource
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, NamedTuple, TypeVar

import numpy
from spacy.util import minibatch

from ...corpus.loading import load_pipeline, menu_ner_names
from ...corpus.reviews import ReviewSource
from ...corpus.sentences import split_sentences
from ...errors import InputError
from ...runtime.recent import forget
from .verdicts import judge_names

_WARM_UP = ["We shared the garlic naan and a mango lassi."] * 8
_SINGLE_REVIEWS = 200
_BATCH_SENTENCES = 1024
_Result = TypeVar("_Result")


class Timing(NamedTuple):
    reviews: int
    words_per_second: float
    load_seconds: float | None = None
    peak_megabytes: float | None = None
    # Of one review at a time.
    median_ms: float | None = None
    p99_ms: float | None = None
    # The components that ran after the last menu_ner, and whether any judged sentiment.
    later: tuple[str, ...] = ()
    has_sentiment: bool = False


def in_new_process(function: Callable[..., _Result], *arguments: Any) -> _Result:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def time_pipeline(
    model: str, reviews: ReviewSource, count: int, with_latency: bool, exclude: Sequence[str] = ()
) -> Timing:
    """`nlp.pipe` over the first `count` different reviews."""
    words = [len(text.split()) for text in distinct_texts(reviews, count)]
    start = time.perf_counter()
    nlp = load_pipeline(model, exclude=exclude)
    load_seconds = time.perf_counter() - start
    list(nlp.pipe(_WARM_UP))
    seconds = _seconds(sum, map(len, nlp.pipe(distinct_texts(reviews, count))))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    timing = Timing(len(words), sum(words) / seconds, load_seconds, megabytes)
    if finders := menu_ner_names(nlp):
        later = tuple(nlp.pipe_names[nlp.pipe_names.index(finders[-1]) + 1 :])
        timing = timing._replace(later=later, has_sentiment=bool(judge_names(nlp)))
    if not with_latency:
        return timing
    times = [
        1000 * _seconds(nlp, text) for text in distinct_texts(reviews, min(count, _SINGLE_REVIEWS))
    ]
    median, p99 = numpy.percentile(times, [50, 99]).tolist()
    return timing._replace(median_ms=median, p99_ms=p99)


def time_encoder(model: str, reviews: ReviewSource, count: int) -> Timing | None:
    """From split sentences to word vectors. None if the pipeline has no encoder of ours."""
    nlp = load_pipeline(model)
    models = [pipe.model for _, pipe in nlp.pipeline if hasattr(pipe, "model")]
    blocks = [node for m in models for node in m.walk() if node.name.endswith("_encoder")]
    if not blocks:
        return None
    list(nlp.pipe(_WARM_UP))
    texts = list(distinct_texts(reviews, count))
    sentences = [words for text in texts for words in split_sentences(nlp.make_doc(text))]
    batches = minibatch(sentences, _BATCH_SENTENCES)
    seconds = sum(_seconds(blocks[0].predict, batch) for batch in batches)
    return Timing(len(texts), sum(len(text.split()) for text in texts) / seconds)


def distinct_texts(reviews: ReviewSource, count: int) -> Iterator[str]:
    """A repeat would be answered from the vectors that are kept."""
    seen: set[int] = set()
    for text in reviews.texts():
        if (key := hash(tuple(text.split()))) not in seen:
            seen.add(key)
            yield text
        if len(seen) == count:
            return
    if not seen:
        raise InputError(f"{reviews.path}: no review to time")


def _seconds(function: Callable[[Any], object], argument: object) -> float:
    forget()
    start = time.perf_counter()
    function(argument)
    return time.perf_counter() - start
