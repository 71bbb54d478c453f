import json
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from ..errors import InputError
from .guard import READS, WRITES
from .options import GpuId


def evaluate(
    model: Annotated[str, Argument(help="An installed pipeline, or the folder of one."), READS],
    corpus: Annotated[
        list[Path], Argument(help="The .spacy corpora to score. A folder gives its dev and test.")
    ],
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
    """Score a pipeline's names and sentiment on a corpus's raw text."""
    from spacy.vocab import Vocab

    from ..analysis.evaluation import run
    from ..analysis.evaluation.error_page import render_error_page
    from ..analysis.evaluation.plots import plot_format, plot_reliability
    from ..analysis.evaluation.scores import entity_names
    from ..corpus.docbin import read_docs
    from ..corpus.loading import load_pipeline
    from ..corpus.splitting.repeats import overlap_warnings
    from ..corpus.writing import write_text

    corpora = {str(path): read_docs(path, Vocab()) for given in corpus for path in _corpora(given)}
    if reliability:
        plot_format(reliability)
        if len(corpora) > 1:
            raise InputError(f"--reliability plots one corpus, and there are {len(corpora)}")
    seen = None
    if train:
        training = read_docs(train, Vocab())
        seen = entity_names(training)
        for name, references in corpora.items():
            for warning in overlap_warnings({str(train): training, name: references}):
                print(warning)
    nlp = load_pipeline(model, gpu_id)
    recase = str if case == "original" else getattr(str, case)
    evaluations, scores = {}, {}
    for name, references in corpora.items():
        try:
            evaluations[name] = run.evaluate(nlp, references, recase)
        except InputError as error:
            raise InputError(f"{name}: {error}") from error
        scores[name] = evaluations[name].scores(seen)
        print(f"{name}: " + "\n  ".join(run.describe_all(scores[name])))
    if output:
        # A file that is named alone needs no key.
        results = scores.get(str(corpus[0]), scores) if len(corpus) == 1 else scores
        write_text(output, json.dumps(results, indent=2) + "\n")
    if errors:
        write_text(errors, render_error_page(evaluations, seen))
    if reliability:
        ((name, only),) = scores.items()
        is_of_names = "reliability" in only
        bins = (only if is_of_names else only["sentiment"])["reliability"]
        score = "menu_score" if is_of_names else "menu_sentiment_score"
        plot_reliability(bins, reliability, score, title=f"Reliability on {Path(name).name}")


def _corpora(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if held_out := sorted([*path.glob("*dev.spacy"), *path.glob("*test.spacy")]):
        return held_out
    raise InputError(f"{path}: no file's name ends in dev.spacy or test.spacy; name the corpora")
