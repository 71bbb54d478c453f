import json
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from .guard import READS, WRITES
from .options import GpuId


def evaluate(
    model: Annotated[str, Argument(help="An installed pipeline, or the folder of one."), READS],
    corpus: Annotated[Path, Argument(help="The .spacy corpus to score.")],
    train: Annotated[
        Path | None, Option(help="The training corpus, for recall on unseen names.")
    ] = None,
    output: Annotated[Path | None, Option(help="A JSON file for the scores."), WRITES] = None,
    errors: Annotated[
        Path | None, Option(help="An HTML file for the page of errors."), WRITES
    ] = None,
    reliability: Annotated[
        Path | None, Option(help="An SVG, PNG or PDF file for the reliability plot."), WRITES
    ] = None,
    case: Annotated[
        Literal["original", "lower", "upper"], Option(help="The letter case to put the text in.")
    ] = "original",
    gpu_id: GpuId = -1,
) -> None:
    """Score a pipeline on a corpus's raw text."""
    from spacy.vocab import Vocab

    from ..analysis.evaluation.error_page import render_error_page
    from ..analysis.evaluation.plots import plot_format, plot_reliability
    from ..analysis.evaluation.scores import compare, describe, entity_names, score
    from ..corpus.docbin import read_docs
    from ..corpus.loading import load_pipeline
    from ..corpus.splitting.repeats import overlap_warnings
    from ..corpus.writing import write_text

    if reliability:
        plot_format(reliability)
    references = read_docs(corpus, Vocab())
    seen = None
    if train:
        training = read_docs(train, Vocab())
        seen = entity_names(training)
        for warning in overlap_warnings({str(train): training, str(corpus): references}):
            print(warning)
    recase = str if case == "original" else getattr(str, case)
    comparisons = compare(load_pipeline(model, gpu_id), references, recase)
    scores = score(comparisons, seen)
    print(f"{corpus}: {describe(scores)}")
    if output:
        write_text(output, json.dumps(scores, indent=2) + "\n")
    if errors:
        title = f"Errors on {corpus.name}"
        write_text(errors, render_error_page(comparisons, title=title, summary=describe(scores)))
    if reliability:
        plot_reliability(scores["reliability"], reliability, title=f"Reliability on {corpus.name}")
