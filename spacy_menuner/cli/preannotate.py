from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import WRITES
from .options import Column, Model, Reviews, Sheet


def preannotate(
    source: Reviews,
    output: Annotated[Path, Argument(help="The WebAnno TSV 3.3 file to write."), WRITES],
    model: Model = "en_menuner",
    column: Column = None,
    sheet: Sheet = None,
    count: Annotated[int | None, Option(min=1, help="Keep only this many reviews.")] = None,
    sentiment: Annotated[
        bool, Option(help="Write polarity and opinion words too, if the pipeline gives them.")
    ] = True,
) -> None:
    """Write predictions for correction in WebAnno or INCEpTION, least certain reviews first."""
    from ..analysis.evaluation.verdicts import judge_names
    from ..analysis.extraction.preannotate import (
        least_certain,
        refuse_corrected,
        write_preannotations,
    )
    from ..analysis.extraction.survey import survey
    from ..analysis.extraction.unchanged import open_unchanged
    from ..corpus.loading import load_dish_pipeline

    refuse_corrected(output)
    rows = open_unchanged(source, column, sheet)
    total = survey(rows, source).reviews
    reviews = (row.text for row in rows())
    nlp = load_dish_pipeline(model)
    nlp.select_pipes(disable=[] if sentiment else judge_names(nlp))
    docs = least_certain(nlp, reviews, count)
    write_preannotations(output, docs)
    spans = sum(len(doc.ents) for doc in docs)
    print(f"{output}: {len(docs):,} of {total:,} reviews, with {spans:,} model-labelled spans")
    if sentiment and judge_names(nlp):
        print("The project needs the layers Sentiment and Opinion; --no-sentiment leaves them out")
