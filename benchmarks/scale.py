"""How a pipeline behaves on long streams and on a shared machine. Linux only.

python benchmarks/scale.py --help
"""

import json
import re
import resource
import string
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from spacy_menuner.analysis.evaluation.speed import in_new_process, time_pipeline
from spacy_menuner.analysis.extraction.stream import stream_dishes
from spacy_menuner.corpus.loading import load_pipeline
from spacy_menuner.corpus.reviews import ReviewSource

app = typer.Typer(add_completion=False)
Reviews = Annotated[ReviewSource, typer.Argument(parser=lambda name: ReviewSource(Path(name)))]


@app.command()
def copies(model: str, reviews: Reviews, count: int = 512) -> None:
    """Words a second of one copy, and of each of two at once."""
    alone = in_new_process(time_pipeline, model, reviews, count, False).words_per_second
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        jobs = [pool.submit(time_pipeline, model, reviews, count, False) for _ in range(2)]
        shares = [f"{job.result().words_per_second / alone:.2f}" for job in jobs]
    print(f"alone: {alone:,.0f} words a second; side by side: {' and '.join(shares)} of that")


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
            print(f"{number:,} reviews: {_megabytes('self')} MB", flush=True)


@app.command()
def extract(
    model: str, reviews: Reviews, output: Path, count: int = 100_000, every: int = 10
) -> None:
    """`menuner extract` from start to exit, against `nlp.pipe` over every n-th review."""
    texts = list(islice(reviews.texts(), count))
    with TemporaryDirectory() as folder:
        source, sample = Path(folder, "reviews.jsonl"), Path(folder, "sample.jsonl")
        for path, rows in ((source, texts), (sample, texts[::every])):
            path.write_text("".join(json.dumps({"text": text}) + "\n" for text in rows))
        timing = in_new_process(time_pipeline, model, ReviewSource(sample), count, False)
        bare = timing.words_per_second
        start = time.perf_counter()
        command = [sys.executable, "-m", "spacy_menuner", "extract", source, output]
        process = subprocess.Popen([*command, "--model", model])
        memory = []
        while process.poll() is None:
            memory.append(_megabytes(process.pid))
            time.sleep(1)
        seconds = time.perf_counter() - start
    if process.returncode:
        raise typer.Exit(process.returncode)
    speed = sum(len(text.split()) for text in texts) / seconds
    print(f"extract: {speed:,.0f} words a second, {speed / bare:.2f} of nlp.pipe's {bare:,.0f}")
    print("MB after each fifth of the time:", [memory[len(memory) * i // 5] for i in range(1, 5)])
    print("MB at the peak:", max(memory))


@app.command()
def document(model: str, reviews: Reviews, words: int = 5000) -> None:
    """Peak memory for one document with no punctuation, which is read as a single sentence."""
    every = (word for text in reviews.texts() for word in re.findall(r"\w+", text))
    doc = load_pipeline(model)(" ".join(islice(every, words)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    last = doc.ents[-1].end if doc.ents else None
    print(f"{len(doc):,} tokens, {len(doc.ents)} entities, the last ending at {last}: {peak:,} MB")


def _megabytes(process: int | str) -> int:
    pages = Path(f"/proc/{process}/statm").read_text().split()[1]
    return int(pages) * resource.getpagesize() // 2**20


if __name__ == "__main__":
    app()
