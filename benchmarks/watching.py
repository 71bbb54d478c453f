"""For scale.py: an input of any size, and the time and memory that a command takes."""

import json
import os
import resource
import subprocess
import sys
import time
from datetime import date, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryFile
from typing import NamedTuple

from spacy_menuner.corpus.reviews import ReviewSource

_REVIEWS_OF_A_RESTAURANT = 100
_TICK = 0.05


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    memory: list[int]  # MB, at each tick

    @property
    def peak(self) -> int:
        return max(self.memory)

    def __str__(self) -> str:
        fifths = [max(self.memory[: 1 + len(self.memory) * n // 5]) for n in range(1, 6)]
        return f"{self.seconds:,.1f} s; the most MB by each fifth of that: {fifths}"


def watch(command: list) -> Run:
    memory = []
    with TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            memory.append(megabytes(process.pid))
            time.sleep(_TICK)
        seconds, (_, status, used) = time.perf_counter() - start, ended
        if status:
            errors.seek(0)
            sys.exit(errors.read() or f"killed: {command}")
    return Run(seconds, used.ru_utime + used.ru_stime, memory)


def megabytes(process: int | str) -> int:
    pages = Path(f"/proc/{process}/statm").read_text().split()[1]
    return int(pages) * resource.getpagesize() // 2**20


def write_reviews(reviews: ReviewSource, path: Path, count: int, words: int) -> int:
    """No text is used twice. The other columns are made up. Returns the number of words."""
    texts, rng, total = reviews.texts(), Random(0), 0
    with path.open("w") as file:
        for number in range(count):
            paragraphs: list[str] = []
            while not paragraphs or total < words * (number + 1):
                paragraphs.append(next(texts, "") or sys.exit(f"too few words in {reviews.path}"))
                total += len(paragraphs[-1].split())
            review = {
                "restaurant": f"Restaurant {rng.randint(0, count // _REVIEWS_OF_A_RESTAURANT)}",
                "date": str(date(2023, 1, 1) + timedelta(rng.randrange(1000))),
                "stars": rng.randint(1, 5),
                "text": "\n".join(paragraphs),
            }
            print(json.dumps(review), file=file)
    return total
