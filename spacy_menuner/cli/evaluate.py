import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def evaluate(
    model: Annotated[str, Argument(help="An installed pipeline, or the folder of one.")],
    corpus: Annotated[Path, Argument(help="The .spacy corpus to score.")],
    train: Annotated[
        Path | None, Option(help="The training corpus, for recall on unseen names.")
    ] = None,
    output: Annotated[Path | None, Option(help="A JSON file for the scores.")] = None,
    errors: Annotated[Path | None, Option(help="An HTML file for the page of errors.")] = None,
    gpu_id: Annotated[int, Option(help="The GPU to use; -1 is the CPU.")] = -1,
) -> None:
    """Score a pipeline on a corpus's raw text."""
    from spacy.vocab import Vocab

    from ..corpus.docbin import read_docs
    from ..evaluation.error_page import render_error_page
    from ..evaluation.scores import compare, describe, entity_names, score
    from ..files import write_text
    from ..loading import load_pipeline

    references = read_docs(corpus, Vocab())
    seen = entity_names(read_docs(train, Vocab())) if train else None
    comparisons = compare(load_pipeline(model, gpu_id), references)
    scores = score(comparisons, seen)
    print(f"{corpus}: {describe(scores)}")
    if output:
        write_text(output, json.dumps(scores, indent=2) + "\n")
    if errors:
        title = f"Errors on {corpus.name}"
        write_text(errors, render_error_page(comparisons, title=title, summary=describe(scores)))
