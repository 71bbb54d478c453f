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
) -> None:
    """Write predictions for correction in WebAnno or INCEpTION, least certain reviews first."""
    from ..corpus.webanno.writer import webanno_lines
    from ..extraction.preannotate import least_certain
    from ..extraction.survey import survey
    from ..loading import load_dish_pipeline
    from ..tables.read import open_table
    from ..writing import write_text

    rows = open_table(source, column, sheet)
    total = survey(rows, source, added_columns=()).reviews
    reviews = (row.text for row in rows())
    docs = least_certain(load_dish_pipeline(model), reviews, count)
    write_text(output, "".join(f"{line}\n" for line in webanno_lines(docs)))
    spans = sum(len(doc.ents) for doc in docs)
    print(f"{output}: {len(docs):,} of {total:,} reviews, with {spans:,} model-labelled spans")
