from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import READS, REPLACES
from .options import Annotator, Column, Label, Layer, Sheet, Unfinished, named_path


def update(
    pipeline: Annotated[str, Argument(help="An installed pipeline, or the folder of one."), READS],
    corrections: Annotated[
        Path, Argument(parser=named_path, help="Corrected reviews, in a format of `convert`.")
    ],
    output: Annotated[Path, Argument(help="The pipeline folder to write."), REPLACES],
    reviews: Annotated[str, Option(help="Your raw reviews, to rehearse on."), READS] = "",
    column: Column = None,
    sheet: Sheet = None,
    label: Label = "MENU",
    layer: Layer = None,
    annotator: Annotator = None,
    unfinished: Unfinished = False,
) -> None:
    """Teach a pipeline your corrected reviews, and keep what it knows."""
    from ..corpus.conversion import describe_docs
    from ..corpus.loading import check_replaceable, load_dish_pipeline, save_pipeline
    from ..corpus.reviews import ReviewSource
    from ..training.updating.corrections import read_corrected
    from ..training.updating.run import update

    raw = ReviewSource(Path(reviews), column, sheet) if reviews else None
    corrected = read_corrected(
        corrections,
        label=label,
        layer=layer,
        annotator=annotator,
        unfinished=unfinished,
        reviews=raw.texts() if raw else (),
    )
    print(f"{corrections}: {describe_docs(corrected.docs)}, {corrected.describe()}", flush=True)
    nlp = load_dish_pipeline(pipeline)
    check_replaceable(nlp, output)
    outcome = update(nlp, corrected.docs, raw.texts() if raw else ())
    save_pipeline(nlp, output)
    print(f"{outcome}\nWrote {output}")
