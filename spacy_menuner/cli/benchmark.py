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
    rounds: Annotated[int, Option(min=1, help="Time all in turn so often, for medians.")] = 1,
    peer_encoder: Annotated[str, Option(help="The peers' encoder.")] = "bert-base-cased",
    spacy_peers: Annotated[
        bool, Option(help="Time spaCy's transformer and CNN too, which is slow.")
    ] = True,
    plot: Annotated[
        Path | None, Option(help="An SVG, PNG or PDF file for a plot of F1 against speed."), WRITES
    ] = None,
    corpus: Annotated[
        list[Path] | None,
        Option(help="A .spacy corpus to score too. Repeatable; the plot takes the first F1."),
    ] = None,
    column: Column = None,
    sheet: Sheet = None,
) -> None:
    """Time pipelines a component at a time, beside the usual tools, and on ten times the input."""
    from spacy.vocab import Vocab

    from ..analysis.evaluation.benchmark import run_benchmark
    from ..analysis.evaluation.plots import plot_f1_against_speed, plot_format
    from ..analysis.evaluation.run import describe_all, score_pipeline
    from ..analysis.evaluation.speed_table import CNN, TRANSFORMER, first_speeds, markdown_table
    from ..corpus.docbin import read_docs
    from ..corpus.loading import load_pipeline
    from ..corpus.reviews import ReviewSource

    if plot:
        if not corpus:
            raise InputError("--plot needs a --corpus to score")
        plot_format(plot)
    corpora = {path: read_docs(path, Vocab()) for path in corpus or ()}
    models = model or ["en_menuner"]
    source = ReviewSource(reviews, column, sheet)
    rows, notes = run_benchmark(
        models, source, count, peer_encoder, spacy_peers=spacy_peers, rounds=rounds
    )
    print(markdown_table(rows), "", *notes, sep="\n")
    f1: dict[str, float] = {}
    for name in models if corpora else ():
        nlp = load_pipeline(name)
        for path, references in corpora.items():
            scores = score_pipeline(nlp, references)
            print(f"{name} on {path}: " + "\n  ".join(describe_all(scores)))
            if "f1" in scores:
                f1.setdefault(name, 100 * scores["f1"])
    if plot:
        if not f1:
            raise InputError("--plot needs a --corpus with the names that the pipelines find")
        speeds = first_speeds(rows)
        peers = {name: speeds[name] for name in (TRANSFORMER, CNN) if name in speeds}
        plot_f1_against_speed({name: (speeds[name], f1[name]) for name in f1}, peers, plot)
