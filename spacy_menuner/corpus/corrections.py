"""Reading a user's rulings on mentions: this is no dish; this is that."""

from pathlib import Path
from typing import NamedTuple

from ..errors import InputError, quote

NO_DISH = "no dish"
_NO_DISH = {NO_DISH, "not a dish", "not dish", "none", "-"}


class Correction(NamedTuple):
    mention: str
    dish: str | None  # None if it is no dish
    restaurant: str | None = None  # None for all


def read_corrections(path: Path) -> list[Correction]:
    # Only here, as a pipeline should load without the libraries for tables.
    from .tables.cells import RESTAURANT_COLUMNS, cell, rows_under

    if not path.is_file():
        raise InputError(f"{path}: no such file of corrections")
    corrections = []
    for row in rows_under(path, ["mention"], "corrections"):
        mention, dish = cell(row, ["mention"]), cell(row, ["dish"])
        if mention and dish:
            is_dish = " ".join(dish.casefold().split()) not in _NO_DISH
            restaurant = cell(row, RESTAURANT_COLUMNS)
            corrections.append(Correction(mention, dish if is_dish else None, restaurant))
        elif mention:
            problem = f"expected what {quote(mention)} is, or {NO_DISH!r}, in a column named 'dish'"
            raise InputError.at(row.path, row.line, problem)
        elif dish:
            raise InputError.at(row.path, row.line, f"expected the mention that is {quote(dish)}")
    return corrections
