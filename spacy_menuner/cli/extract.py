from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import WRITES
from .options import AnyLanguage, By, Column, Corrections, Menu, MinScore, Model, Reviews, Sheet


def extract(
    source: Reviews,
    output: Annotated[
        Path,
        Argument(
            help=".jsonl for a line a review; .csv, .tsv, .xlsx or .parquet for a row a dish."
        ),
        WRITES,
    ],
    model: Model = "en_menuner",
    menu: Menu = None,
    corrections: Corrections = None,
    by: By = None,
    column: Column = None,
    sheet: Sheet = None,
    min_score: MinScore = 0.0,
    any_language: AnyLanguage = False,
    processes: Annotated[int, Option(min=1, help="Worker processes, of one thread each.")] = 1,
) -> None:
    """Find the dishes in a table of reviews. Run it again to resume."""
    from ..analysis.extraction.run import extract

    summary = extract(
        source,
        output,
        model=model,
        menu=menu,
        corrections=corrections,
        by=by,
        column=column,
        sheet=sheet,
        min_score=min_score,
        any_language=any_language,
        processes=processes,
    )
    print(
        f"{output}: {summary.mentions:,} mentions in {summary.reviews_with_dishes:,} "
        f"of {summary.reviews:,} reviews"
    )
    if summary.not_english:
        print(f"Reviews not tagged, as they are not English: {summary.not_english:,}.")
