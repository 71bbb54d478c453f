"""The ranking as one HTML page that needs no other file."""

from jinja2 import Environment, PackageLoader

from .ranking import Ranking, Tally
from .reviews import Reading


def render_page(ranking: Ranking, reading: Reading, *, title: str) -> str:
    by = reading.by
    groups = sorted(ranking.reviews.by_group, key=str.casefold) if by else []
    rows: dict[str, list[list]] = {group: [] for group in groups}
    for number, dish in enumerate(ranking.dishes if by else []):
        for group, tally in dish.by_group.items():
            rows[group].append(_row(number, tally))
    everything = [_row(number, dish.total) for number, dish in enumerate(ranking.dishes)]
    views = [
        _view(ranking.reviews.total, everything),
        *(_view(ranking.reviews.by_group[group], rows[group]) for group in groups),
    ]
    data = {
        "spellings": [dish.spellings.most_common() for dish in ranking.dishes],
        "views": views,
        "hasRatings": reading.has_ratings,
        "isWhole": reading.is_whole,
    }
    templates = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    page = templates.get_template("page.jinja")
    return page.render(title=title, reading=reading, groups=groups, data=data)


def _row(number: int, tally: Tally) -> list:
    return [number, tally.reviews, tally.mean_stars, tally.examples]


def _view(tally: Tally, rows: list[list]) -> dict[str, object]:
    rows.sort(key=lambda row: -row[1])
    return {"reviews": tally.reviews, "stars": tally.mean_stars, "rows": rows}
