from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import READS, REPLACES


def calibrate(
    model: Annotated[str, Argument(help="An installed pipeline, or the folder of one."), READS],
    corpus: Annotated[Path, Argument(help="A .spacy corpus that it was not trained on.")],
    output: Annotated[Path, Argument(help="The pipeline folder to write."), REPLACES],
    opinions: Annotated[
        Path | None, Option(help="Another such corpus, with polarity, for menu_sentiment.")
    ] = None,
) -> None:
    """Fit the scores to how often the answers are right. The answers stay the same."""
    from spacy.vocab import Vocab

    from ..corpus.docbin import read_docs
    from ..corpus.loading import load_pipeline, save_pipeline
    from ..training.export.calibrate import calibrate

    references = read_docs(corpus, Vocab())
    nlp = load_pipeline(model)
    result = calibrate(nlp, references, read_docs(opinions, Vocab()) if opinions else ())
    save_pipeline(nlp, output)
    print(f"{output}: {result}")
