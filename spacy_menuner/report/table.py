"""The ranking as CSV."""

from pathlib import Path

import pyarrow

from ..tables.write import write_table
from .ranking import Dish, Ranking, Tally


def table_paths(page: Path, by: str | None) -> list[Path]:
    """The whole ranking's, and that of the ranking in each group."""
    whole = page.with_suffix(".csv")
    return [whole, whole.with_stem(f"{whole.stem}-by-group")] if by else [whole]


def write_tables(paths: list[Path], ranking: Ranking, *, by: str | None, has_ratings: bool) -> None:
    def cells(dish: Dish, tally: Tally) -> list[object]:
        spellings = "; ".join(spelling for spelling, _ in dish.spellings.most_common())
        stars = [tally.mean_stars, tally.rated] if has_ratings else []
        return [dish.name, tally.reviews, *stars, spellings]

    names = ["dish", "reviews", *(["mean_stars", "rated"] if has_ratings else []), "spellings"]
    columns = dict.fromkeys(names, pyarrow.string())
    write_table(paths[0], columns, (cells(dish, dish.total) for dish in ranking.dishes))
    if by:
        rows = [(group, d, tally) for d in ranking.dishes for group, tally in d.by_group.items()]
        rows.sort(key=lambda row: (row[0].casefold(), row[0], -row[2].reviews))
        heading = {"group" if by in columns else by: pyarrow.string()}
        write_table(paths[1], heading | columns, ([g, *cells(d, tally)] for g, d, tally in rows))
