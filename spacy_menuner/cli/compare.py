from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import InputError
from .guard import READS, WRITES
from .options import GpuId


def compare(
    first: Annotated[str, Argument(help="An installed pipeline, or the folder of one."), READS],
    second: Annotated[str, Argument(help="Another."), READS],
    corpus: Annotated[Path, Argument(help="The .spacy corpus to score them on.")],
    page: Annotated[
        Path | None, Option(help="An HTML file for the texts on which they disagree."), WRITES
    ] = None,
    gpu_id: GpuId = -1,
) -> None:
    """Score two pipelines on a corpus's raw text, and say how far their gap may be chance."""
    from spacy.vocab import Vocab

    from ..analysis.evaluation import scores
    from ..analysis.evaluation.difference import f1_difference
    from ..analysis.evaluation.disagreement_page import render_disagreement_page
    from ..corpus.docbin import read_docs
    from ..corpus.loading import load_pipeline
    from ..corpus.writing import write_text

    references = read_docs(corpus, Vocab())
    if not references:
        raise InputError(f"{corpus}: the corpus is empty")
    pipelines = [load_pipeline(name, gpu_id) for name in (first, second)]
    one, other = (scores.compare(nlp, references) for nlp in pipelines)
    for name, comparisons in [(first, one), (second, other)]:
        print(f"{name}: {scores.describe(scores.score(comparisons, None))}")
    print(f"The second's F1 less the first's, with its 95% interval: {f1_difference(one, other)}")
    if page:
        write_text(page, render_disagreement_page(one, other, (first, second)))
