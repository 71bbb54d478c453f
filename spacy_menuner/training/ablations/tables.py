"""The grid's results beside the paper's, as Markdown, plots and a page."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from ...analysis.evaluation.difference import f1_difference
from ...analysis.evaluation.disagreement_page import render_disagreement_page
from ...analysis.evaluation.plots import plot_curves
from ...analysis.evaluation.scores import score
from ...corpus.writing import write_text
from .grid import CHANGES, FULL, FULL_BASE, TABLE_2, TABLE_3, System, published_gain
from .run import Result

_Results = Mapping[System, Result]


def write_findings(results: _Results, domain: Path, folder: Path) -> str:
    """Returns the tables. `domain` is the folder of the adapted encoder."""
    sections = {
        "Table 2: features": _features(results),
        "Table 3: networks": _networks(results),
        "Differences in F1": _changes(results),
    }
    text = "\n".join(f"## {title}\n\n{_table(list(rows))}" for title, rows in sections.items())
    write_text(folder / "tables.md", text)
    before, after = results[FULL_BASE].comparisons, results[FULL].comparisons
    page = render_disagreement_page(before, after, ("BERT-base", "BERT-domain"))
    write_text(folder / "disagreements.html", page)
    curves = {row[0]: results[system].dev_f1_by_epoch for system, row in TABLE_2.items()}
    plot_curves(curves, folder / "features.svg", x="epoch", y="dev F1")
    if (report := domain / "pretraining.json").exists():
        losses = json.loads(report.read_text(encoding="utf-8"))["loss_by_step"]
        plot_curves({"BERT-domain": losses}, folder / "pretraining.svg", x="step", y="MLM loss")
    return text


def _features(results: _Results) -> Iterator[list[str]]:
    yield ["features", "F1", "paper", "training s", "paper", "test s", "paper"]
    for system, (name, f1, training, test) in TABLE_2.items():
        result = results[system]
        figures = [f"{100 * score(result.comparisons, None)['f1']:.2f}", f"{f1:.2f}"]
        figures += [f"{result.training_seconds:,.0f}", f"{training:,}"]
        yield [name, *figures, f"{result.test_seconds:.0f}", f"{test:.0f}"]


def _networks(results: _Results) -> Iterator[list[str]]:
    yield ["network", "BERT", "P / R / F1", "paper", "epochs", "training s", "test s"]
    for system, (name, *published) in TABLE_3.items():
        by_epoch, training, test, comparisons = results[system]
        scores = score(comparisons, None)
        ours = [100 * scores[key] for key in ("precision", "recall", "f1")]
        figures = [" / ".join(f"{value:.1f}" for value in row) for row in (ours, published)]
        yield [
            name,
            system.encoder,
            *figures,
            str(len(by_epoch)),
            f"{training:,.0f}",
            f"{test:.0f}",
        ]


def _changes(results: _Results) -> Iterator[list[str]]:
    yield ["change", "paper", "here (95% interval)", "the paper's difference"]
    for name, (before, after) in CHANGES.items():
        published = published_gain(before, after)
        found = f1_difference(results[before].comparisons, results[after].comparisons)
        verdict = "holds" if found.points * published > 0 else "is reversed"
        if found.low <= 0 <= found.high:
            verdict = "cannot be told from noise"
        yield [name, f"{published:+.2f}", str(found), verdict]


def _table(rows: list[list[str]]) -> str:
    header, *body = rows
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *body))
