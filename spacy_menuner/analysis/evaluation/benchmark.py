"""Timing pipelines beside spaCy's own, in one run."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ...corpus.reviews import ReviewSource
from .peers import save_peer
from .speed import Timing, in_new_process, time_encoder, time_pipeline
from .target_passes import time_target_passes

TRANSFORMER = "spaCy transformer + ner"
CNN = "spaCy CNN ner"
_SCALE = 10


class Row(NamedTuple):
    name: str
    timing: Timing
    # The words a second of the same pipeline with no component after menu_ner.
    names_alone: float | None = None


def run_benchmark(
    models: Sequence[str], reviews: ReviewSource, count: int, encoder: str, *, spacy_peers: bool
) -> list[Row]:
    """Ours go first, so that a wrong name fails early. The peers' rows come first."""
    rows = {model: list(_rows(model, model, reviews, count)) for model in models}
    peers = list(_spacy_rows(reviews, count, encoder)) if spacy_peers else []
    judges = [model for model in models if any(row.timing.has_sentiment for row in rows[model])]
    for model in judges[:1]:
        if timing := in_new_process(time_target_passes, model, reviews, count, encoder):
            name = "BERT-base" if encoder.startswith("bert-base") else encoder
            peers.append(Row(f"{name}, one pass for each target", timing))
    return peers + [row for own in rows.values() for row in own]


def first_speeds(rows: Sequence[Row]) -> dict[str, float]:
    """Each pipeline's words a second, on the reviews that all of them read."""
    return {row.name: row.timing.words_per_second for row in reversed(rows)}


def markdown_table(rows: Sequence[Row]) -> str:
    """A column with no figure is left out."""
    cnn = {row.timing.reviews: row.timing.words_per_second for row in rows if row.name == CNN}
    table = [_cells(row, first_speeds(rows).get(TRANSFORMER), cnn) for row in rows]
    columns = [column for column in table[0] if any(cells[column] for cells in table)]
    lines = [columns, ["---"] * len(columns), *([cells[c] for c in columns] for cells in table)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _spacy_rows(reviews: ReviewSource, count: int, encoder: str) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        transformer, cnn = Path(folder, "transformer"), Path(folder, "cnn")
        in_new_process(save_peer, transformer, encoder)
        in_new_process(save_peer, cnn, None)
        yield Row(
            TRANSFORMER, in_new_process(time_pipeline, str(transformer), reviews, count, True)
        )
        yield from _rows(CNN, str(cnn), reviews, count)


def _rows(name: str, model: str, reviews: ReviewSource, count: int) -> Iterator[Row]:
    whole = in_new_process(time_pipeline, model, reviews, count, True)
    # Names alone, and then each later component added in turn. The last makes the whole.
    names_alone = None
    for added, last in enumerate([None, *whole.later][:-1]):
        timing = in_new_process(time_pipeline, model, reviews, count, True, whole.later[added:])
        names_alone = names_alone or timing.words_per_second
        yield Row(f"{name}, {f'up to {last}' if last else 'names alone'}", timing, names_alone)
    yield Row(name, whole, names_alone)
    yield Row(name, in_new_process(time_pipeline, model, reviews, _SCALE * count, False))
    if name != CNN and (encoding := in_new_process(time_encoder, model, reviews, count)):
        yield Row(f"{name}, encoder alone", encoding)


def _cells(row: Row, transformer: float | None, cnn: Mapping[int, float]) -> dict[str, str]:
    """The ratio to the CNN is on the same reviews. The transformer reads only the fewer."""
    timing = row.timing

    def ratio(other: float | None) -> float | None:
        return other and timing.words_per_second / other

    numbers = {
        "reviews": (timing.reviews, 0),
        "words a second": (timing.words_per_second, 0),
        "x transformer": (ratio(transformer), 1),
        "x CNN": (ratio(cnn.get(timing.reviews)), 2),
        "x names alone": (ratio(row.names_alone), 2),
        "median ms": (timing.median_ms, 1),
        "99th percentile ms": (timing.p99_ms, 1),
        "load s": (timing.load_seconds, 1),
        "peak MB": (timing.peak_megabytes, 0),
    }
    return {"pipeline": row.name} | {
        column: "" if value is None else f"{value:,.{digits}f}"
        for column, (value, digits) in numbers.items()
    }
