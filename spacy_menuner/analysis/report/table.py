"""The ranking as CSV."""

import re
from pathlib import Path

import pyarrow

from ...corpus.tables.write import write_table
from .ranking import Dish, Ranking, Tally

# Of the whole ranking, or of the ranking in each group.
_HEADER = re.compile(
    rb"\xef\xbb\xbf(dish,reviews(,mean_stars,rated)?,spellings|.+,dish,reviews(,mean_stars,rated)?)\r\n"
)


def table_paths(page: Path, by: str | None) -> list[Path]:
    """The whole ranking's, and that of the ranking in each group.

    A page is often named after its reviews, and so its first choice of name may be taken.
    """
    for stem in (page.stem, f"{page.stem}-ranking"):
        names = [f"{stem}.csv", f"{stem}-by-group.csv"] if by else [f"{stem}.csv"]
        paths = [page.with_name(name) for name in names]
        if all(is_ranking(path) for path in paths if path.exists()):
            break
    return paths


def is_ranking(path: Path) -> bool:
    """Whether `write_tables` wrote it."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return bool(_HEADER.fullmatch(file.readline(1000)))


def write_tables(paths: list[Path], ranking: Ranking, *, by: str | None, has_ratings: bool) -> None:
    def cells(dish: Dish, tally: Tally) -> list[object]:
        stars = [tally.mean_stars, tally.rated] if has_ratings else []
        return [dish.name, tally.reviews, *stars]

    names = ["dish", "reviews", *(["mean_stars", "rated"] if has_ratings else [])]
    columns = dict.fromkeys(names, pyarrow.string())
    # Spellings are counted over all groups, so only the whole ranking lists them.
    totals = ([*cells(dish, dish.total), _spellings(dish)] for dish in ranking.dishes)
    write_table(paths[0], columns | {"spellings": pyarrow.string()}, totals)
    if by:
        rows = [(group, d, tally) for d in ranking.dishes for group, tally in d.by_group.items()]
        rows.sort(key=lambda row: (row[0].casefold(), row[0], -row[2].reviews))
        heading = {"group" if by in columns else by: pyarrow.string()}
        write_table(paths[1], heading | columns, ([g, *cells(d, tally)] for g, d, tally in rows))


def _spellings(dish: Dish) -> str:
    return "; ".join(spelling for spelling, _ in dish.spellings.most_common())
