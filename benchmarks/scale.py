"""How a pipeline behaves on long streams and on a shared machine. Linux only.

python benchmarks/scale.py --help
"""

import re
import resource
import string
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from watching import megabytes, watch, write_reviews

from spacy_menuner.analysis.evaluation.speed import time_pipeline
from spacy_menuner.analysis.extraction.stream import stream_dishes
from spacy_menuner.corpus.loading import load_pipeline
from spacy_menuner.corpus.reviews import ReviewSource

app = typer.Typer(add_completion=False)
Reviews = Annotated[ReviewSource, typer.Argument(parser=lambda name: ReviewSource(Path(name)))]
Words = Annotated[int, typer.Option(help="Records are joined into reviews of this mean length.")]
MENUNER = [sys.executable, "-m", "spacy_menuner"]
BARE = """
import json, sys, spacy
texts = (json.loads(line)["text"] for line in open(sys.argv[2]))
for doc in spacy.load(sys.argv[1]).pipe(texts): pass
"""


@app.command()
def extract(
    model: str, reviews: Reviews, count: int = 20_000, words: Words = 100, rounds: int = 3
) -> None:
    """`menuner extract`, in one process and two, against a script that only runs `nlp.pipe`.

    All read the same reviews, in turn, and are timed from start to exit.
    """
    with TemporaryDirectory() as folder:
        source, output = Path(folder, "reviews.jsonl"), Path(folder, "dishes.jsonl")
        total = write_reviews(reviews, source, count, words)
        command = [*MENUNER, "extract", source, output, "--model", model]
        commands = {
            "nlp.pipe": [sys.executable, "-c", BARE, model, source],
            "extract": command,
            "extract --processes 2": [*command, "--processes", "2"],
        }
        runs = [{name: watch(line) for name, line in commands.items()} for _ in range(rounds)]
    for name in commands:
        speed = median(total / run[name].seconds for run in runs)
        shares = ", ".join(f"{run['nlp.pipe'].seconds / run[name].seconds:.2f}" for run in runs)
        cpu = median(run[name].cpu_seconds for run in runs)
        print(f"{name}: {speed:,.0f} words a second, {cpu:.1f} s of CPU; x nlp.pipe: {shares}")


@app.command()
def million(model: str, reviews: Reviews, count: int = 100_000, words: Words = 100) -> None:
    """Time and memory of `extract` and then `report`, projected to a million reviews.

    The projection is the line through a run on a tenth of the reviews and a run on all of them.
    But `extract` first fills its caches, so its memory grows as in the longer run's second half.
    """
    sizes, runs = (count // 10, count), {"extract": [], "report": []}
    with TemporaryDirectory() as folder:
        source, dishes, page = (Path(folder, name) for name in ("r.jsonl", "d.jsonl", "page.html"))
        for size in sizes:
            write_reviews(reviews, source, size, words)
            runs["extract"].append(watch([*MENUNER, "extract", source, dishes, "--model", model]))
            runs["report"].append(watch([*MENUNER, "report", dishes, page, "--by", "restaurant"]))
    steps = (1_000_000 - count) / (count - count // 10)
    for name, (few, many) in runs.items():
        for size, run in zip(sizes, (few, many), strict=True):
            print(f"{name}, {size:,} reviews: {run}")
        minutes = (many.seconds + steps * (many.seconds - few.seconds)) / 60
        growth = steps * max(0, many.peak - few.peak)
        if name == "extract":
            halves = (1_000_000 - count) / (count / 2)
            growth = halves * (many.peak - max(many.memory[: len(many.memory) // 2]))
        peak = many.peak + growth
        print(f"{name}, projected to a million: {minutes:,.0f} minutes and {peak:,.0f} MB")


@app.command()
def copies(model: str, reviews: Reviews, count: int = 512) -> None:
    """Words a second of one copy, and of each of two at once."""

    def speeds(copies: int) -> list[float]:
        with ProcessPoolExecutor(copies, mp_context=get_context("spawn")) as pool:
            jobs = [pool.submit(time_pipeline, model, reviews, count) for _ in range(copies)]
            return [job.result().words_per_second for job in jobs]

    (alone,) = speeds(1)
    shares = " and ".join(f"{speed / alone:.2f}" for speed in speeds(2))
    print(f"alone: {alone:,.0f} words a second; side by side: {shares} of that")


@app.command()
def new_words(model: str, reviews: Reviews, count: int = 50_000, words: int = 20) -> None:
    """Memory over the first words of each review, with every other word made up."""
    rng = Random(0)

    def texts() -> Iterator[str]:
        for review in islice(cycle(islice(reviews.texts(), 1000)), count):
            yield " ".join(
                "".join(rng.choices(string.ascii_lowercase, k=6)) if i % 2 else word
                for i, word in enumerate(review.split()[:words])
            )

    for number, _ in enumerate(stream_dishes(load_pipeline(model), texts()), start=1):
        if number % (count // 10) == 0:
            print(f"{number:,} reviews: {megabytes('self')} MB", flush=True)


@app.command()
def document(model: str, reviews: Reviews, words: int = 5000) -> None:
    """Peak memory for one document with no punctuation, which is read as a single sentence."""
    every = (word for text in reviews.texts() for word in re.findall(r"\w+", text))
    doc = load_pipeline(model)(" ".join(islice(every, words)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    last = doc.ents[-1].end if doc.ents else None
    print(f"{len(doc):,} tokens, {len(doc.ents)} entities, the last ending at {last}: {peak:,} MB")


if __name__ == "__main__":
    app()
