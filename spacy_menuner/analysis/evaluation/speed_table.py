"""The benchmark's rows, and their table."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any, NamedTuple

from .speed import Timing

TRANSFORMER = "spaCy transformer + ner"
CNN = "spaCy CNN ner"


class Row(NamedTuple):
    name: str
    timing: Timing
    # The words a second of the same pipeline with no component after menu_ner.
    names_alone: float | None = None


def median_row(rounds: Sequence[Row]) -> Row:
    """Of each figure by itself."""

    def middle(values: Sequence[Any]) -> Any:
        return median(values) if isinstance(values[0], float) else values[0]

    names, timings, names_alone = zip(*rounds, strict=True)
    return Row(names[0], Timing(*map(middle, zip(*timings, strict=True))), middle(names_alone))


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


def _cells(row: Row, transformer: float | None, cnn: Mapping[int, float]) -> dict[str, str]:
    """The ratio to the CNN is on the same reviews. The transformer reads only the fewer."""
    timing = row.timing

    def ratio(other: float | None) -> float | None:
        return other and timing.words_per_second / other

    numbers = {
        "reviews": (timing.reviews, 0),
        "words a second": (timing.words_per_second, 0),
        "words a CPU second": (timing.words_per_cpu_second, 0),
        "x transformer": (ratio(transformer), 1),
        "x CNN": (ratio(cnn.get(timing.reviews)), 2),
        "x names alone": (ratio(row.names_alone), 2),
        "median ms": (timing.median_ms, 1),
        "99th percentile ms": (timing.p99_ms, 1),
        "cold start s": (timing.cold_seconds, 2),
        "load s": (timing.load_seconds, 2),
        "peak MB": (timing.peak_megabytes, 0),
    }
    return {"pipeline": row.name} | {
        column: "" if value is None else f"{value:,.{digits}f}"
        for column, (value, digits) in numbers.items()
    }
