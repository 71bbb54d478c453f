from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import READS, WRITES
from .options import Annotations, Annotator, Label, Layer, Unfinished


def convert(
    source: Annotations,
    output: Annotated[Path, Argument(help="The .spacy file to write."), WRITES],
    label: Label = "MENU",
    layer: Layer = None,
    annotator: Annotator = None,
    unfinished: Unfinished = False,
    reviews: Annotated[
        str, Option(help="Raw reviews, among which stand-off labels find their text."), READS
    ] = "",
) -> None:
    """Convert annotations to a spaCy corpus."""
    from ..corpus.conversion import describe_docs
    from ..corpus.convert import convert
    from ..corpus.docbin import write_docs
    from ..corpus.reviews import ReviewSource

    conversion = convert(
        source,
        default_label=label,
        layer=layer,
        annotator=annotator,
        unfinished=unfinished,
        reviews=ReviewSource(Path(reviews)).texts() if reviews else (),
    )
    write_docs(output, conversion.docs)
    print(f"{output}: {describe_docs(conversion.docs)}, {conversion.describe()}")
