"""The reviews that a report counts: each once, with its dishes alone and its stars."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from ...corpus.ratings import Ratings
from ...corpus.tables.values import to_text
from ...errors import InputError
from ..extraction.dishes import DISH_LABEL, is_certain_enough
from .extracted import Extracted
from .repeats import identity


class Review(NamedTuple):
    text: str  # empty if it has no dish
    spans: list[tuple[int, int]]
    group: str
    rating: float | None


class Reading(NamedTuple):
    reviews: list[Review]
    by: str | None  # as the file spells it
    has_ratings: bool
    is_whole: bool  # the reviews with no dish are there too
    notes: list[str]  # what was left out or changed


def read_reviews(
    path: Path,
    *,
    column: str | None,
    by: str | None,
    rating: str | None,
    labels: Collection[str],
    min_score: float,
) -> Reading:
    extracted = Extracted(path, column)
    by = by and extracted.find_column(by, "--by")
    ratings = Ratings(extracted.find_column(rating, "--rating")) if rating else None
    kept, seen, repeats = [], set(), 0
    mentions: Counter[str] = Counter()
    for row, dishes in extracted:
        group = " ".join(to_text(row.fields.get(by)).split()) if by else ""
        if (key := identity(row, group)) and key in seen:
            repeats += 1
            continue
        seen.add(key)
        mentions.update(dish["label"] for dish in dishes)
        sure = [dish for dish in dishes if is_certain_enough(dish["score"], min_score)]
        places = [(dish["label"], (dish["start"], dish["end"])) for dish in sure]
        kept.append(
            (to_text(row.text) if sure else "", places, group, ratings and ratings.read(row))
        )
    labels = _choose_labels(labels, mentions, path)
    reviews = []
    for text, places, group, given in kept:
        spans = [span for label, span in places if label in labels]
        if spans or extracted.is_whole:
            stars = ratings.stars(*given) if ratings and given else None
            reviews.append(Review(text, spans, group, stars))
    notes = [f"Rows left out, as they repeat an earlier review: {repeats:,}."] if repeats else []
    notes += _label_notes(labels, mentions)
    notes += ratings.notes() if ratings else []
    return Reading(reviews, by, bool(ratings), extracted.is_whole, notes)


def _choose_labels(wanted: Collection[str], mentions: Counter[str], path: Path) -> set[str]:
    """A pipeline of another domain finds no MENU, so its one label serves."""
    choices = ", ".join(sorted(mentions)) or "none"
    if missing := [label for label in wanted if label not in mentions]:
        raise InputError(f"{path}: no mention has the label {missing[0]!r}; it has {choices}")
    if wanted or DISH_LABEL in mentions:
        return set(wanted or [DISH_LABEL])
    if len(mentions) > 1:
        raise InputError(f"{path}: no mention is {DISH_LABEL}; choose with --label: {choices}")
    return set(mentions)


def _label_notes(labels: set[str], mentions: Counter[str]) -> list[str]:
    notes = []
    if labels - {DISH_LABEL}:
        notes.append(f"The mentions ranked are those labelled {' or '.join(sorted(labels))}.")
    if others := [f"{mentions[label]:,} {label}" for label in sorted(mentions.keys() - labels)]:
        notes.append(f"Mentions left out, as they have another label: {', '.join(others)}.")
    return notes
