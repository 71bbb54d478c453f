"""The Yelp Open Dataset, which also has reviews of garages and dentists."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...errors import InputError
from ..files import read_json_lines
from .row import Row, Rows

_YELP_FILE = re.compile(r"(?:yelp_academic_dataset_)?(review|business)\.json(?:\.\w+)?", re.I)


def business_file(path: Path) -> Path | None:
    """The one beside `path`, if that is Yelp's file of reviews."""
    if _role(path) != "review":
        return None
    siblings = sorted(path.parent.iterdir())
    return next((other for other in siblings if _role(other) == "business"), None)


def require_business_file(path: Path) -> None:
    if _role(path) == "review" and not business_file(path):
        number, record, _ = next(read_json_lines(path), (0, {}, ""))
        if "business_id" in record:
            problem = "Yelp's business.json must be beside this file, to tell the restaurants"
            raise InputError.at(path, number, problem)


def only_restaurants(rows: Rows, businesses: Path) -> Rows:
    ids = set(_restaurant_ids(businesses))

    def kept() -> Iterator[Row]:
        for row in rows():
            if str(_field(row.fields, "business_id", row.path, row.line)) in ids:
                yield row

    return kept


def _role(path: Path) -> str | None:
    match = _YELP_FILE.fullmatch(path.name)
    return match[1].lower() if match else None


def _restaurant_ids(path: Path) -> Iterator[str]:
    for number, record, _ in read_json_lines(path):
        categories = _field(record, "categories", path, number) or []
        # A list until 2017, and one string since.
        names = categories if isinstance(categories, list) else str(categories).split(",")
        if any(str(name).strip().lower() == "restaurants" for name in names):
            yield str(_field(record, "business_id", path, number))


def _field(record: dict[str, Any], name: str, path: Path, line: int) -> Any:
    if name not in record:
        raise InputError.at(path, line, f"expected a field {name!r}, found {list(record)}")
    return record[name]
