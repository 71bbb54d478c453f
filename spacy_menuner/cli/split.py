from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import FILLS
from .options import Annotations, Annotator, Label, Layer, Unfinished, named_path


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
    unfinished: Unfinished = False,
) -> None:
    """Convert one export, and split it by document into train, dev and test."""
    from ..corpus.convert import convert
    from ..corpus.splitting.assign import Settings
    from ..corpus.splitting.folder import guard_sets, write_sets

    settings = Settings(dev=dev, test=test, seed=seed)
    guard_sets(source, output, settings)
    conversion = convert(
        source, default_label=label, layer=layer, annotator=annotator, unfinished=unfinished
    )
    print(f"{source}: {conversion.describe()}")
    print(*write_sets(conversion.documents, output, settings), sep="\n")
