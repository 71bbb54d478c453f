"""The labelled sets, each as mentions with a menu and the item that they mean."""

import csv
import hashlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import srsly

from spacy_menuner.corpus.tables.read import open_table

Split = Literal["dev", "test"]
Place = tuple[int, int]

_LINKS = Path(__file__).parents[2] / "assets/labels/links"
# What Yelp-Dishes has in place of an item's number. -2 is food that is no single item.
_NO_DISH = -1


class Case(NamedTuple):
    menu: Path | tuple[str, ...]
    text: str
    places: list[Place]  # of every mention in the text
    place: Place
    item: str | None

    @classmethod
    def alone(cls, menu: tuple[str, ...], mention: str, item: str | None) -> "Case":
        return cls(menu, mention, [(0, len(mention))], (0, len(mention)), item)

    @property
    def mention(self) -> str:
        return self.text[slice(*self.place)]

    @property
    def names(self) -> tuple[str, ...]:
        rows = menu_rows(self.menu) if isinstance(self.menu, Path) else self.menu
        return tuple(dict.fromkeys(rows))


def delhi_cases(menus: Path, reviews: list[Path], split: Split) -> Iterator[Case]:
    texts = _by_hash(*reviews)
    for record in srsly.read_jsonl(_LINKS / f"{split}.jsonl"):
        if record["sha256"] not in texts:
            raise SystemExit(f"no review has the hash {record['sha256']}")
        menu = menus / record["menu"]
        places = [(dish["start"], dish["end"]) for dish in record["dishes"]]
        for place, dish in zip(places, record["dishes"], strict=True):
            if "row" in dish:
                item = menu_rows(menu)[dish["row"] - 1] if dish["row"] else None
                yield Case(menu, texts[record["sha256"]], places, place, item)


def yelp_cases(
    path: Path, split: Split | None, *, repeats: bool = False, non_dishes: bool = False
) -> Iterator[Case]:
    """Each item's longest mention is its name on the menu, and the others are to be linked."""
    restaurants = defaultdict(list)
    for row in srsly.read_jsonl(path):
        if split in (None, _yelp_split(row["restaurant"])):
            restaurants[row["restaurant"]].append((row["mention"], row["item"]))
    for mentions in restaurants.values():
        longest_first = sorted(mentions, key=lambda pair: -len(pair[0]))
        names = {item: name for name, item in reversed(longest_first) if item >= 0}
        menu = tuple(names[item] for item in sorted(names))
        for item, name in names.items():
            mentions.remove((name, item))
        if not repeats:
            distinct = {(name.lower(), item): (name, item) for name, item in mentions}
            taken = {name.lower() for name in menu}
            mentions = [pair for (name, _), pair in distinct.items() if name not in taken]
        for mention, item in mentions:
            if menu and (non_dishes or item != _NO_DISH):
                yield Case.alone(menu, mention, names.get(item))


def _yelp_split(restaurant: int) -> Split:
    """The numbers are even. Every other one is dev, and by their hash so are half of the rest."""
    is_odd_hash = hashlib.sha256(str(restaurant).encode()).digest()[0] % 2
    return "test" if restaurant % 4 and is_odd_hash else "dev"


@cache
def menu_rows(menu: Path) -> tuple[str, ...]:
    with menu.open(encoding="utf-8", newline="") as file:
        return tuple(row["Item Name"] for row in csv.DictReader(file))


@cache
def _by_hash(*reviews: Path) -> dict[str, str]:
    texts = (row.text.strip() for path in reviews for row in open_table(path)())
    return {hashlib.sha256(text.encode()).hexdigest(): text for text in texts}
