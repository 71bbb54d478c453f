from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..corpus.guard import guard_outputs
from ..errors import InputError
from .guard import WRITES
from .options import Column, MinScore


def report(
    source: Annotated[Path, Argument(metavar="INPUT", help="What `menuner extract` wrote.")],
    output: Annotated[
        Path, Argument(help="The .html page to write. Its CSV goes beside it."), WRITES
    ],
    by: Annotated[str | None, Option(help="A column to filter by, such as the restaurant.")] = None,
    rating: Annotated[str | None, Option(help="The column of star ratings.")] = None,
    column: Column = None,
    min_score: MinScore = 0.0,
    title: Annotated[str, Option(help="The page's title.")] = "Dishes in the reviews",
    label: Annotated[
        list[str] | None, Option(help="A label to rank in place of MENU. Repeatable.")
    ] = None,
) -> None:
    """Rank the dishes that reviews mention, on one HTML page and as CSV."""
    from ..analysis.report.page import render_page
    from ..analysis.report.ranking import rank_dishes
    from ..analysis.report.reviews import read_reviews
    from ..analysis.report.table import is_ranking, table_paths, write_tables
    from ..corpus.writing import write_text

    if output.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{output}: the name must end in .html")
    tables = table_paths(output, by)
    guard_outputs([source], [output], unnamed=dict.fromkeys(tables, is_ranking))
    reading = read_reviews(
        source, column=column, by=by, rating=rating, labels=label or [], min_score=min_score
    )
    ranking = rank_dishes(reading.reviews)
    write_tables(tables, ranking, by=reading.by, has_ratings=reading.has_ratings)
    write_text(output, render_page(ranking, reading, title=title))
    print(f"{output}, {', '.join(map(str, tables))}: {len(ranking.dishes):,} dishes")
    for note in reading.notes:
        print(note)
