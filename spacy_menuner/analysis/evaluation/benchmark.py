"""Timing pipelines beside spaCy's own, in one run."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ...corpus.reviews import ReviewSource
from .peers import save_peer
from .speed import Timing, in_new_process, time_encoder, time_pipeline

TRANSFORMER = "spaCy transformer + ner"
CNN = "spaCy CNN ner"
_SCALE = 10
_COLUMNS = [
    *("pipeline", "reviews", "words a second", "x transformer", "x CNN"),
    *("median ms", "99th percentile ms", "load s", "peak MB"),
]


class Row(NamedTuple):
    name: str
    timing: Timing


def run_benchmark(
    models: Sequence[str], reviews: ReviewSource, count: int, encoder: str
) -> list[Row]:
    """Ours go first, so that a wrong name fails early. The peers' rows come first."""
    rows = [row for model in models for row in _rows(model, model, reviews, count)]
    with TemporaryDirectory() as folder:
        transformer, cnn = Path(folder, "transformer"), Path(folder, "cnn")
        in_new_process(save_peer, transformer, encoder)
        in_new_process(save_peer, cnn, None)
        timing = in_new_process(time_pipeline, str(transformer), reviews, count, True)
        return [Row(TRANSFORMER, timing), *_rows(CNN, str(cnn), reviews, count), *rows]


def first_speeds(rows: Sequence[Row]) -> dict[str, float]:
    """Each pipeline's words a second, on the reviews that all of them read."""
    return {name: timing.words_per_second for name, timing in reversed(rows)}


def markdown_table(rows: Sequence[Row]) -> str:
    """The ratio to the CNN is on the same reviews. The transformer reads only the fewer."""
    cnn = {timing.reviews: timing.words_per_second for name, timing in rows if name == CNN}
    lines = [_COLUMNS, ["---"] * len(_COLUMNS)]
    lines += [[name, *_cells(timing, first_speeds(rows), cnn)] for name, timing in rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _rows(name: str, model: str, reviews: ReviewSource, count: int) -> Iterator[Row]:
    yield Row(name, in_new_process(time_pipeline, model, reviews, count, True))
    yield Row(name, in_new_process(time_pipeline, model, reviews, _SCALE * count, False))
    if name != CNN and (timing := in_new_process(time_encoder, model, reviews, count)):
        yield Row(f"{name}, encoder alone", timing)


def _cells(timing: Timing, speeds: Mapping[str, float], cnn: Mapping[int, float]) -> list[str]:
    speed = timing.words_per_second
    numbers = [
        *((timing.reviews, 0), (speed, 0)),
        *((speed / speeds[TRANSFORMER], 1), (speed / cnn[timing.reviews], 2)),
        *((timing.median_ms, 1), (timing.p99_ms, 1)),
        *((timing.load_seconds, 1), (timing.peak_megabytes, 0)),
    ]
    return ["" if value is None else f"{value:,.{digits}f}" for value, digits in numbers]
