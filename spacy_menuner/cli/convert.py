from pathlib import Path
from typing import Annotated

from typer import Argument

from .guard import WRITES
from .options import Annotations, Annotator, Label, Layer, Unfinished


def convert(
    source: Annotations,
    output: Annotated[Path, Argument(help="The .spacy file to write."), WRITES],
    label: Label = "MENU",
    layer: Layer = None,
    annotator: Annotator = None,
    unfinished: Unfinished = False,
) -> None:
    """Convert annotations to a spaCy corpus."""
    from ..corpus.conversion import describe_docs
    from ..corpus.convert import convert
    from ..corpus.docbin import write_docs

    conversion = convert(
        source, default_label=label, layer=layer, annotator=annotator, unfinished=unfinished
    )
    write_docs(output, conversion.docs)
    print(f"{output}: {describe_docs(conversion.docs)}, {conversion.describe()}")
