"""Timing one pipeline. Each timing runs alone in a new process, so its memory is its own."""

import os
import resource
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, NamedTuple, TypeVar

import numpy
from spacy.language import Language
from spacy.util import minibatch

from ...corpus.loading import load_pipeline, menu_ner_names
from ...corpus.reviews import ReviewSource
from ...corpus.sentences import split_sentences
from ...errors import InputError
from ...runtime.recent import forget
from ...runtime.threads import limit_threads
from .verdicts import judge_names

WARM_UP = ["We shared the garlic naan and a mango lassi."] * 8
_SINGLE_REVIEWS = 200
_BATCH_SENTENCES = 1024
# transformers reads these as it is imported. The peers leave a checkpoint's head out on purpose.
_QUIET = {
    "TRANSFORMERS_VERBOSITY": "error",
    "HF_HUB_VERBOSITY": "error",
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
}
_Result = TypeVar("_Result")


class Timing(NamedTuple):
    reviews: int
    words_per_second: float
    words_per_cpu_second: float | None = None
    cold_seconds: float | None = None
    load_seconds: float | None = None
    peak_megabytes: float | None = None
    # Of one review at a time.
    median_ms: float | None = None
    p99_ms: float | None = None
    # The components that ran after the last menu_ner, and whether any judged sentiment.
    later: tuple[str, ...] = ()
    has_sentiment: bool = False


class Setting(NamedTuple):
    batch_size: int
    # A transformer's.
    padded_tokens: int | None = None
    threads: int | None = None

    def __str__(self) -> str:
        given = {name: value for name, value in self._asdict().items() if value}
        return ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in given.items())

    def apply(self, nlp: Language) -> None:
        nlp.batch_size = self.batch_size
        if self.threads:
            limit_threads(self.threads)
        if self.padded_tokens:
            transformer: Any = nlp.get_pipe("transformer")
            transformer.cfg["max_batch_items"] = self.padded_tokens


def in_new_process(function: Callable[..., _Result], *arguments: Any) -> _Result:
    with ProcessPoolExecutor(1, get_context("spawn"), _be_quiet) as pool:
        return pool.submit(function, *arguments).result()


def _be_quiet() -> None:
    os.environ.update(_QUIET)


def time_pipeline(
    model: str,
    reviews: ReviewSource,
    count: int,
    with_latency: bool = False,
    exclude: Sequence[str] = (),
    setting: Setting | None = None,
) -> Timing:
    """`nlp.pipe` over the first `count` different reviews."""
    texts = list(distinct_texts(reviews, count + min(count, _SINGLE_REVIEWS)))
    texts, later_texts = texts[:count], texts[count:]
    words = sum(len(text.split()) for text in texts)
    nlp = load_pipeline(model, exclude=exclude)
    if setting:
        setting.apply(nlp)
    list(nlp.pipe(WARM_UP))
    seconds, cpu_seconds = seconds_to_pipe(nlp, texts)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    timing = Timing(len(texts), words / seconds, words / cpu_seconds, peak_megabytes=megabytes)
    if finders := menu_ner_names(nlp):
        later = tuple(nlp.pipe_names[nlp.pipe_names.index(finders[-1]) + 1 :])
        timing = timing._replace(later=later, has_sentiment=bool(judge_names(nlp)))
    if not with_latency:
        return timing
    # Reviews that it has not read, if there are any, as it may remember their words.
    times = [1000 * _seconds(nlp, text) for text in later_texts or texts[:_SINGLE_REVIEWS]]
    median, p99 = numpy.percentile(times, [50, 99]).tolist()
    return timing._replace(median_ms=median, p99_ms=p99)


def time_encoder(model: str, reviews: ReviewSource, count: int) -> Timing | None:
    """From split sentences to word vectors. None if the pipeline has no encoder of ours."""
    nlp = load_pipeline(model)
    models = [pipe.model for _, pipe in nlp.pipeline if hasattr(pipe, "model")]
    blocks = [node for m in models for node in m.walk() if node.name.endswith("_encoder")]
    if not blocks:
        return None
    list(nlp.pipe(WARM_UP))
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


def seconds_to_pipe(nlp: Language, texts: list[str]) -> tuple[float, float]:
    """On the clock, and of CPU."""
    start = time.process_time()
    return _seconds(sum, map(len, nlp.pipe(texts))), time.process_time() - start


def _seconds(function: Callable[[Any], object], argument: object) -> float:
    forget()
    start = time.perf_counter()
    function(argument)
    return time.perf_counter() - start
