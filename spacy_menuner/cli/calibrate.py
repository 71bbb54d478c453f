from pathlib import Path
from typing import Annotated

from typer import Argument

from .guard import READS, REPLACES


def calibrate(
    model: Annotated[str, Argument(help="An installed pipeline, or the folder of one."), READS],
    corpus: Annotated[Path, Argument(help="A .spacy corpus that it was not trained on.")],
    output: Annotated[Path, Argument(help="The pipeline folder to write."), REPLACES],
) -> None:
    """Fit menu_score to how often entities are right. The entities stay the same."""
    from spacy.vocab import Vocab

    from ..corpus.docbin import read_docs
    from ..corpus.loading import load_pipeline, save_pipeline
    from ..training.export.calibrate import calibrate

    references = read_docs(corpus, Vocab())
    nlp = load_pipeline(model)
    result = calibrate(nlp, references)
    save_pipeline(nlp, output)
    print(f"{output}: {result}")
