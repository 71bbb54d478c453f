"""The report's figures as CSV."""

import codecs
import csv
from collections.abc import Iterator
from pathlib import Path

from ...corpus.tables.write import write_table
from .menus import count_menus
from .reviews import Reading, Review
from .sides import Side
from .summaries import points_text
from .tally import Tally, tally

_STARS = ["mean_stars", "rated"]
_OPINIONS = ["liked", "disliked", "verdict", "praise", "complaints"]
_KINDS = ["family", "kind"]
_MENU = ["on_menu", "section", "price", "asked_for"]


def table_paths(page: Path, *, by: bool, menu: bool) -> dict[str, Path]:
    """A page is often named after its reviews, and so its first choice of name may be taken."""
    endings = {"all": "", "by": "-by-group" if by else None, "menu": "-menu" if menu else None}
    for stem in (page.stem, f"{page.stem}-ranking"):
        paths = {
            k: page.with_name(f"{stem}{end}.csv") for k, end in endings.items() if end is not None
        }
        if all(is_ranking(path) for path in paths.values() if path.exists()):
            break
    return paths


def is_ranking(path: Path) -> bool:
    """Whether a report wrote it. One to which the user has added a column is theirs."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        line = file.readline(1000)
    names = next(
        csv.reader([line.decode("utf-8-sig", "replace").rstrip("\r\n").split("\r")[0]]), []
    )
    own = names if names[:1] == ["dish"] else names[1:]
    known = {*_STARS, "spellings", *_OPINIONS, *_KINDS, *_MENU}
    is_shaped = own[:2] == ["dish", "reviews"] and known.issuperset(own[2:])
    return is_shaped and line.startswith(codecs.BOM_UTF8) and (own != names or len(own) > 2)


def write_tables(paths: dict[str, Path], reading: Reading) -> None:
    counts = ["dish", "reviews", *(_STARS if reading.rating else [])]
    opinions = _OPINIONS if reading.has_sentiment else []
    # Spellings are counted over all groups, so only the whole ranking lists them.
    whole = [*counts, "spellings", *_KINDS, *opinions]
    _write(paths["all"], None, whole, _dishes(reading, reading.reviews))
    if "by" in paths:
        groups = reading.groups().items()
        rows = (row | {"": name} for name, some in groups for row in _dishes(reading, some))
        _write(paths["by"], reading.by, [*counts, *_KINDS, *opinions], rows)
    if "menu" in paths:
        _write(paths["menu"], reading.by, [*counts, *_MENU, *opinions], _items(reading))


def _write(path: Path, by: str | None, names: list[str], rows: Iterator[dict]) -> None:
    """A row has its group under the empty name."""
    heading, keys = (
        (["group" if by in names else by, *names], ["", *names]) if by else (names, names)
    )
    columns = dict.fromkeys(heading, str)
    write_table(path, columns, ([row.get(key) for key in keys] for row in rows))


def _dishes(reading: Reading, reviews: list[Review]) -> Iterator[dict]:
    for name, counted in tally(reviews, lambda mention: mention.dish).items():
        family, kind, spellings, _ = reading.names[name]
        row = _figures(name, counted) | {"family": family, "kind": kind}
        if reviews is reading.reviews:
            row["spellings"] = "; ".join(spelling for spelling, _ in spellings.most_common())
        yield row


def _items(reading: Reading) -> Iterator[dict]:
    for group, items, missing in count_menus(reading):
        for item, counted in items:
            place = {"": group, "on_menu": "yes", "section": item.section, "price": item.price}
            yield _figures(item.name, counted) | place
        for name, counted, wishes in missing:
            yield _figures(name, counted) | {"": group, "on_menu": "no", "asked_for": wishes}


def _figures(name: str, counted: Tally) -> dict:
    stars = counted.stars()
    return {
        "dish": name,
        "reviews": counted.reviews,
        "mean_stars": round(sum(stars) / len(stars), 2) if stars else None,
        "rated": len(stars),
        "liked": counted.liked,
        "disliked": counted.disliked,
        "verdict": counted.verdict,
        "praise": points_text(counted, Side.LIKED),
        "complaints": points_text(counted, Side.DISLIKED),
    }
