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
    count: Annotated[int, Option(min=1, help="Time the first so many different reviews.")] = 256,
    peer_encoder: Annotated[str, Option(help="The peers' encoder.")] = "bert-base-cased",
    spacy_peers: Annotated[
        bool, Option(help="Time spaCy's transformer and CNN too, which is slow.")
    ] = True,
    plot: Annotated[
        Path | None, Option(help="An SVG, PNG or PDF file for a plot of F1 against speed."), WRITES
    ] = None,
    corpus: Annotated[Path | None, Option(help="The .spacy corpus to score for the plot.")] = None,
    column: Column = None,
    sheet: Sheet = None,
) -> None:
    """Time pipelines a component at a time, beside the usual tools, and on ten times the input."""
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
    source = ReviewSource(reviews, column, sheet)
    rows = run_benchmark(models, source, count, peer_encoder, spacy_peers=spacy_peers)
    print(markdown_table(rows))
    if plot:
        speeds = first_speeds(rows)
        points = {
            name: (speeds[name], 100 * score(compare(load_pipeline(name), references), None)["f1"])
            for name in models
        }
        peers = {name: speeds[name] for name in (TRANSFORMER, CNN) if name in speeds}
        plot_f1_against_speed(points, peers, plot)
