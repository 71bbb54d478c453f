from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import READS, REPLACES


def tagger(
    corpus: Annotated[Path, Argument(help="The .spacy corpus whose tags to learn.")],
    output: Annotated[Path, Argument(help="The pipeline folder to write."), REPLACES],
    source: Annotated[str, Option(help="Take this pipeline's tagger; learn nothing."), READS] = "",
    fallback: Annotated[
        Path | None, Option(help="A .spacy corpus to learn from if CORPUS has no tags.")
    ] = None,
    steps: Annotated[int, Option(min=1, help="Updates to make.")] = 600,
    seed: Annotated[int, Option(min=0, help="Seeds the weights and the order.")] = 0,
) -> None:
    """Make the part-of-speech tagger that menu_ner reads."""
    from ..corpus.loading import save_pipeline
    from ..training.workflow.tagger import ORIGIN_KEY, learn_tagger, source_tagger

    nlp = (
        source_tagger(source) if source else learn_tagger(corpus, fallback, steps=steps, seed=seed)
    )
    save_pipeline(nlp, output)
    print(f"{output}: tagger {nlp.meta[ORIGIN_KEY]}")
