"""Streaming raw reviews from plain text, JSON Lines and the Yelp Open Dataset."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..errors import InputError, quote
from ..files import content_suffix, read_json_lines, read_lines

_JSON_SUFFIXES = {".jsonl", ".ndjson", ".json"}
_TEXT_SUFFIXES = {".txt", ".text"}
_YELP_FILE = re.compile(r"(?:yelp_academic_dataset_)?(review|business)\.json(?:\.\w+)?", re.I)


def review_files(source: Path) -> list[Path]:
    """Every file that `read_reviews(source)` reads."""
    files = _text_files(source)
    return files + [business for path in files if (business := _yelp_businesses(path))]


def read_reviews(source: Path) -> Iterator[str]:
    """Yield the non-empty reviews of a file, or of the files in a folder, as they were written."""
    for path in _text_files(source):
        read = _json_texts if content_suffix(path) in _JSON_SUFFIXES else _plain_texts
        yield from (text for text in read(path) if text.strip())


def _text_files(source: Path) -> list[Path]:
    if not source.exists():
        raise InputError(f"{source}: no such file or folder")
    formats = "expected .txt or .jsonl, which may be compressed as .gz, .bz2 or .xz"
    suffixes = _JSON_SUFFIXES | _TEXT_SUFFIXES
    if not source.is_dir():
        if content_suffix(source) not in {*suffixes, ""}:
            raise InputError(f"{source}: not a file of reviews; {formats}")
        return [source]
    files = [
        path
        for path in sorted(source.iterdir())
        if path.is_file() and content_suffix(path) in suffixes and not path.name.startswith(".")
    ]
    if not files:
        raise InputError(f"{source}: the folder has no file of reviews; {formats}")
    # Yelp's folder also holds users, tips and check-ins.
    return [path for path in files if _yelp_businesses(path)] or files


def _yelp_role(path: Path) -> str | None:
    match = _YELP_FILE.fullmatch(path.name)
    return match[1].lower() if match else None


def _yelp_businesses(path: Path) -> Path | None:
    """The business file beside Yelp's review file."""
    if _yelp_role(path) != "review":
        return None
    siblings = sorted(path.parent.iterdir())
    return next((other for other in siblings if _yelp_role(other) == "business"), None)


def _plain_texts(path: Path) -> Iterator[str]:
    for number, line in read_lines(path):
        if number == 1 and line.startswith('{"'):
            raise InputError.at(path, number, "this is JSON; give the file the suffix .jsonl")
        yield line


def _json_texts(path: Path) -> Iterator[str]:
    businesses = _yelp_businesses(path)
    restaurants = _restaurant_ids(businesses) if businesses else None
    is_yelp_file = _yelp_role(path) == "review"
    for number, record in _records(path):
        if restaurants is not None:
            if _string(record, "business_id", path, number) not in restaurants:
                continue
        elif is_yelp_file and "business_id" in record:
            problem = "Yelp's business.json must be beside this file, to tell the restaurants"
            raise InputError.at(path, number, problem)
        yield _string(record, "text", path, number)


def _restaurant_ids(path: Path) -> set[str]:
    ids = set()
    for number, record in _records(path):
        categories = _field(record, "categories", path, number) or []
        # A list until 2017, and one string since.
        names = categories if isinstance(categories, list) else str(categories).split(",")
        if any(str(name).strip().lower() == "restaurants" for name in names):
            ids.add(_string(record, "business_id", path, number))
    return ids


def _records(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, record, _ in read_json_lines(path):
        yield number, {key.strip().lower(): value for key, value in record.items()}


def _field(record: dict[str, Any], name: str, path: Path, line: int) -> Any:
    if name not in record:
        raise InputError.at(path, line, f"expected a field {name!r}, found {list(record)}")
    return record[name]


def _string(record: dict[str, Any], name: str, path: Path, line: int) -> str:
    value = _field(record, name, path, line)
    if not isinstance(value, str | None):
        raise InputError.at(path, line, f"expected a string in {name!r}, found {quote(str(value))}")
    return value or ""
