from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import InputError
from ..guard import guard_outputs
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
) -> None:
    """Rank the dishes that reviews mention, on one HTML page and as CSV."""
    from ..report.page import render_page
    from ..report.ranking import rank_dishes
    from ..report.reviews import ExtractedReviews
    from ..report.table import table_paths, write_tables
    from ..writing import write_text

    if output.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{output}: the name must end in .html")
    tables = table_paths(output, by)
    guard_outputs([source], [output], unnamed=dict.fromkeys(tables, Path.is_file))
    reviews = ExtractedReviews(source, column=column, by=by, rating=rating, min_score=min_score)
    ranking = rank_dishes(reviews)
    write_tables(tables, ranking, by=reviews.by, has_ratings=bool(rating))
    page = render_page(
        ranking, title=title, by=reviews.by, has_ratings=bool(rating), is_whole=reviews.is_whole
    )
    write_text(output, page)
    print(f"{output}, {', '.join(map(str, tables))}: {len(ranking.dishes):,} dishes")
    for line, value in list(reviews.bad_ratings.items())[:1]:
        print(
            f"Warning: {len(reviews.bad_ratings):,} ratings are not numbers and were left out of "
            f"the means, such as {value!r} at {source}:{line}"
        )
