from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import READS, WRITES
from .options import Column, Exclude, GpuId, HeldOut, RawReviews, Sheet


def label(
    reviews: RawReviews,
    output: Annotated[Path, Argument(help="The .spacy file to write."), WRITES],
    model: Annotated[
        list[str] | None,
        Option(
            help="An installed pipeline, or its folder. Repeat it to average several.",
            show_default="en_menuner",
        ),
        READS,
    ] = None,
    words: Annotated[int, Option(min=1, help="Label about this many words.")] = 1_000_000,
    exclude: Exclude = None,
    held_out: HeldOut = "",
    focus: Annotated[
        str, Option(help="A .spacy corpus. Prefer sentences with words of its entities."), READS
    ] = "",
    opinions: Annotated[
        Path | None,
        Option(help="A .spacy corpus with polarity. Judge the dishes, and its usual targets, too."),
    ] = None,
    people: Annotated[
        str,
        Option(help="A file of people's names, one a line. Label sentences about them too."),
        READS,
    ] = "",
    gpu_id: GpuId = -1,
    column: Column = None,
    sheet: Sheet = None,
) -> None:
    """Write model-labelled sentences for a small model to learn from. Run it again to resume."""
    from ..corpus.reviews import ReviewSource
    from ..training.distillation.run import label_reviews

    count = label_reviews(
        ReviewSource(reviews, column, sheet, held_out),
        output,
        models=model or ["en_menuner"],
        words=words,
        exclude=exclude or (),
        focus=Path(focus) if focus else None,
        opinions=opinions,
        people=Path(people) if people else None,
        gpu_id=gpu_id,
    )
    print(f"{output}: {count:,} model-labelled {'passages' if opinions else 'sentences'}")
