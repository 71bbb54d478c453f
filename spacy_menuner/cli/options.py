"""Arguments and options that several commands have."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, BadParameter, Option

from .guard import READS


def named_path(name: str) -> Path:
    # An unset variable gives "", which as a path is the current folder and every file in it.
    if not name:
        raise BadParameter("it is empty; name a file or folder")
    return Path(name)


Annotations = Annotated[
    Path,
    Argument(
        parser=named_path,
        metavar="INPUT",
        help="IOB, WebAnno TSV 3, SemEval XML or a JSON export: a file, folder or zip.",
    ),
]
Label = Annotated[str, Option(help="The label for spans that have none.")]
Layer = Annotated[str | None, Option(help="WebAnno's layer of entities: Layer or Layer.feature.")]
Annotator = Annotated[str | None, Option(help="Whose work to read, where it is not curated.")]
Unfinished = Annotated[
    bool, Option("--unfinished", help="Also read documents that are not marked as finished.")
]
Model = Annotated[str, Option(help="An installed pipeline, or its folder."), READS]
GpuId = Annotated[int, Option(help="The GPU to use; -1 is the CPU.")]
CheckpointSeconds = Annotated[float, Option(min=0, help="Time between checkpoints.")]
_REVIEWS = "A file or folder of reviews: CSV, TSV, xlsx, JSON, Parquet or text."
Reviews = Annotated[Path, Argument(parser=named_path, metavar="INPUT", help=_REVIEWS)]
Column = Annotated[str | None, Option(help="The column of review text: its name or number.")]
Sheet = Annotated[str | None, Option(help="The sheet of a workbook that has several.")]
MinScore = Annotated[float, Option(min=0, max=1, help="Leave out dishes with a lower score.")]
Menu = Annotated[Path | None, Option(help="Your menu: a table of items, or a name a line.")]
Corrections = Annotated[
    Path | None, Option(help="A table of your rulings, with the columns mention and dish.")
]
By = Annotated[str | None, Option(help="The column that names each review's restaurant.")]
AnyLanguage = Annotated[
    bool, Option("--any-language", help="Also tag the reviews that are not English.")
]
Encoder = Annotated[str, Option(help="A Hugging Face name or folder."), READS]
Layers = Annotated[int, Option(min=0, help="Keep the lowest N layers; 0 keeps all.")]
RawReviews = Annotated[Path, Argument(parser=named_path, help=_REVIEWS)]
Exclude = Annotated[
    list[Path] | None, Option(help="A .spacy corpus whose text to leave out. Repeatable.")
]
HeldOut = Annotated[str, Option(help="A file of the hashes of reviews to leave out."), READS]
OpinionSets = Literal["none", "written", "all"]
