"""Plots of measurements."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...corpus.writing import replacing
from ...errors import InputError
from ...extras import require
from .calibration import Bin

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_FORMATS = ("svg", "png", "pdf")


def plot_format(path: Path) -> str:
    """Refuses a plot that cannot be drawn."""
    require("matplotlib", "a plot")
    suffix = path.suffix.lower().removeprefix(".")
    if suffix not in _FORMATS:
        raise InputError(f"{path}: a plot's name must end in .svg, .png or .pdf")
    return suffix


def plot_reliability(bins: list[Bin], path: Path, score: str, *, title: str) -> None:
    figure = _figure(4.5, 4.5)
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="0.7", linestyle="--", label="calibrated")
    points = [(b["mean_score"], b["precision"]) for b in bins]
    axes.plot([x for x, _ in points], [y for _, y in points], "o-", label="entities, by score")
    for b, point in zip(bins, points, strict=True):
        axes.annotate(f"{b['entities']:,}", point, (-6, 6), textcoords="offset points", ha="right")
    axes.set(xlabel=f"mean {score}", ylabel="share that is right")
    axes.set_title(title, parse_math=False)
    axes.legend(loc="lower right")
    _save(figure, path)


def plot_f1_against_speed(
    points: Mapping[str, tuple[float, float]], peers: Mapping[str, float], path: Path
) -> None:
    """`points` are (words a second, F1). The peers are untrained, so have a speed alone."""
    figure = _figure(6.5, 3.8)
    axes = figure.subplots()
    for name, speed in peers.items():
        axes.axvline(speed, color="0.7", linestyle="--")
        place = axes.get_xaxis_transform()
        axes.text(speed, 0.03, f"{name} ", transform=place, rotation=90, ha="right", color="0.4")
    for name, point in points.items():
        axes.plot(*point, "o", markersize=9)
        axes.annotate(
            name, point, (0, 9), textcoords="offset points", ha="center", parse_math=False
        )
    axes.set(xscale="log", xlabel="words a second", ylabel="F1")
    axes.margins(x=0.15, y=0.6)
    _save(figure, path)


def plot_curves(curves: Mapping[str, Sequence[float]], path: Path, *, x: str, y: str) -> None:
    """Each curve's values are for x = 1, 2, 3 and so on."""
    figure = _figure(6.5, 3.8)
    axes = figure.subplots()
    for name, values in curves.items():
        axes.plot(range(1, len(values) + 1), values, "o-" if len(values) <= 30 else "-", label=name)
    axes.set(xlabel=x, ylabel=y)
    axes.locator_params(axis="x", integer=True)
    axes.legend()
    _save(figure, path)


def _figure(width: float, height: float) -> "Figure":
    from matplotlib.figure import Figure

    return Figure(figsize=(width, height), layout="constrained")


def _save(figure: "Figure", path: Path) -> None:
    with replacing(path) as draft:
        figure.savefig(draft, format=plot_format(path), dpi=120)
