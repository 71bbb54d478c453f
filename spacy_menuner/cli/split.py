from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import FILLS
from .options import Annotations, Annotator, Label, Layer, named_path


def split(
    source: Annotations,
    output: Annotated[
        Path, Argument(parser=named_path, help="The folder for train, dev and test.spacy."), FILLS
    ],
    dev: Annotated[float, Option(min=0.001, help="The share of sentences for dev.")] = 0.1,
    test: Annotated[float, Option(min=0, help="The share for test; 0 writes no test set.")] = 0.1,
    seed: Annotated[int, Option(min=0, help="Seeds the choice.")] = 0,
    label: Label = "MENU",
    layer: Layer = None,
    annotator: Annotator = None,
) -> None:
    """Convert one export, and split it by document into train, dev and test."""
    from ..corpus.conversion import describe_docs
    from ..corpus.convert import convert
    from ..corpus.docbin import write_docs
    from ..corpus.split import has_entity, overlap_warnings, split

    conversion = convert(source, default_label=label, layer=layer, annotator=annotator)
    print(f"{source}: {conversion.describe_repairs()}")
    documents = conversion.documents
    if sum(map(has_entity, documents)) < 3:
        print("Fewer than 3 documents have entities, so the split is by sentence")
        documents = [[doc] for doc in conversion.docs]
    sets = split(documents, dev=dev, test=test, seed=seed)
    for name, docs in sets.items():
        write_docs(output / f"{name}.spacy", docs)
        print(f"{output / name}.spacy: {describe_docs(docs)}")
    for warning in overlap_warnings(sets):
        print(warning)
