from itertools import chain
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import READS, REPLACES
from .options import Column, Exclude, HeldOut, Sheet


def vectors(
    corpus: Annotated[Path, Argument(help="The .spacy training corpus, whose text is read.")],
    output: Annotated[
        Path, Argument(help="The folder to write: a pipeline with vectors alone."), REPLACES
    ],
    text: Annotated[
        str, Option(help="A file or folder of more raw text of the domain."), READS
    ] = "",
    exclude: Exclude = None,
    held_out: HeldOut = "",
    width: Annotated[int, Option(min=1, help="Of a vector.")] = 100,
    rows: Annotated[int, Option(min=1, help="Of the table that subwords are hashed to.")] = 50_000,
    words: Annotated[
        int, Option(min=1, help="Words to train on. A shorter text is read up to 50 times.")
    ] = 10_000_000,
    column: Column = None,
    sheet: Sheet = None,
) -> None:
    """Train word vectors with subwords on a domain's text."""
    from spacy.vocab import Vocab

    from ..corpus.docbin import read_docs
    from ..corpus.overlap import Overlap
    from ..corpus.reviews import ReviewSource
    from ..training.resumable.folder import RunFolder
    from ..training.workflow.vectors import train_vectors

    own = [doc.text for doc in read_docs(corpus, Vocab())]
    excluded = [doc.text for path in exclude or () for doc in read_docs(path, Vocab())]
    reviews = ReviewSource(Path(text), column, sheet, held_out)
    # It keeps no checkpoint, so there is nothing to fingerprint.
    folder = RunFolder(output, "vectors.json", settings=None, inputs=())
    texts = chain(own, reviews.texts() if text else ())
    nlp = train_vectors(texts, Overlap(excluded), width=width, rows=rows, words=words)
    with folder.finishing({}) as draft:
        nlp.to_disk(draft)
    print(f"{output}: {nlp.meta['description']}")
