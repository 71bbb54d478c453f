from pathlib import Path
from typing import Annotated

from typer import Option

from ..errors import InputError
from .guard import READS, WRITES
from .options import Column, RawReviews, Sheet


def benchmark(
    reviews: RawReviews,
    model: Annotated[
        list[str] | None,
        Option(help="An installed pipeline, or its folder. Repeatable.", show_default="en_menuner"),
        READS,
    ] = None,
    count: Annotated[int, Option(min=1, help="Time this many reviews, from the first.")] = 256,
    peer_encoder: Annotated[str, Option(help="The stock pipeline's encoder.")] = "bert-base-cased",
    plot: Annotated[
        Path | None, Option(help="An SVG, PNG or PDF file for a plot of F1 against speed."), WRITES
    ] = None,
    corpus: Annotated[Path | None, Option(help="The .spacy corpus to score for the plot.")] = None,
    column: Column = None,
    sheet: Sheet = None,
) -> None:
    """Time pipelines beside spaCy's transformer and CNN, and on ten times the input."""
    from spacy.vocab import Vocab

    from ..analysis.evaluation.benchmark import (
        CNN,
        TRANSFORMER,
        first_speeds,
        markdown_table,
        run_benchmark,
    )
    from ..analysis.evaluation.plots import plot_f1_against_speed, plot_format
    from ..analysis.evaluation.scores import compare, score
    from ..corpus.docbin import read_docs
    from ..corpus.loading import load_pipeline
    from ..corpus.reviews import ReviewSource

    if bool(plot) != bool(corpus):
        raise InputError("--plot and --corpus go together")
    if plot:
        plot_format(plot)
    references = read_docs(corpus, Vocab()) if corpus else []
    models = model or ["en_menuner"]
    rows = run_benchmark(models, ReviewSource(reviews, column, sheet), count, peer_encoder)
    print(markdown_table(rows))
    if plot:
        speeds = first_speeds(rows)
        points = {
            name: (speeds[name], 100 * score(compare(load_pipeline(name), references), None)["f1"])
            for name in models
        }
        plot_f1_against_speed(points, {name: speeds[name] for name in (TRANSFORMER, CNN)}, plot)
