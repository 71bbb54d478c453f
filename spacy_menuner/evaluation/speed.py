"""Timing `nlp.pipe`. Each pipeline runs alone in a new process, so its memory is its own."""

import resource
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from spacy.cli.init_config import init_config
from spacy.language import Language
from spacy.training import Example
from spacy.util import load_model_from_config

from ..corpus.reviews import read_reviews
from ..errors import InputError

_WARM_UP = ["We shared the garlic naan and a mango lassi."] * 8


class Timing(NamedTuple):
    reviews: int
    words: int
    seconds: float
    peak_megabytes: float

    @property
    def words_per_second(self) -> float:
        return self.words / self.seconds


def stock_transformer_ner(encoder: str) -> Language:
    """`transformer` + `ner` as `spacy init config` sets them up, with an untrained `ner`."""
    config = init_config(lang="en", pipeline=["ner"], optimize="accuracy", gpu=True, silent=True)
    config["components"]["transformer"]["model"]["name"] = encoder
    nlp = load_model_from_config(config, auto_fill=True)
    example = Example.from_dict(nlp.make_doc("Good naan"), {"entities": ["O", "U-MENU"]})
    nlp.initialize(lambda: [example])
    return nlp


def time_pipeline(load: Callable[[], Language], reviews: Path, count: int) -> Timing:
    """Time the first `count` reviews. `load` must be picklable."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(_time_here, load, reviews, count).result()


def _time_here(load: Callable[[], Language], reviews: Path, count: int) -> Timing:
    def texts() -> Iterator[str]:
        return islice(read_reviews(reviews), count)

    words = [len(text.split()) for text in texts()]
    if not words:
        raise InputError(f"{reviews}: no review to time")
    nlp = load()
    list(nlp.pipe(_WARM_UP))
    start = time.perf_counter()
    for _ in nlp.pipe(texts()):
        pass
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Timing(
        len(words), sum(words), seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)
    )
