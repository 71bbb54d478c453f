"""The reviews as the page holds them: columns to count, and texts that it unpacks when shown.

data.js reads this.
"""

import base64
import gzip
import json
from collections.abc import Hashable, Sequence
from datetime import date
from typing import Any

from ..reviews import Reading, Review
from ..sides import is_wish

BLOCK_REVIEWS = 128
# Stands for each character that a shortened review leaves out, so that offsets still hold.
_GAP = "\x7f"
_OFF_MENU, _ASKED_FOR = -2, -3
_EPOCH = date(1970, 1, 1)
_SPELLINGS = 12


class Numbers(dict[Any, int]):
    """Gives each key the next number."""

    def __missing__(self, key: Hashable) -> int:
        return self.setdefault(key, len(self))


def pack(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode("utf-8", "replace"), 5, mtime=0)).decode()


def day_number(day: date | None) -> int | None:
    return (day - _EPOCH).days if day else None


def counted_columns(reading: Reading) -> dict[str, Any]:
    groups = {group: number for number, group in enumerate(reading.groups())}
    dishes = {name: number for number, name in enumerate(reading.names)}
    items, menus, point_sets = Numbers(), Numbers(), Numbers()
    reviews = reading.reviews
    mentions = [mention for review in reviews for mention in review.mentions]
    places = [
        items[m.item] if m.item
        else (_ASKED_FOR if is_wish(review.text, m.span) else _OFF_MENU) if m.is_off_menu
        else -1
        for review in reviews
        for m in review.mentions
    ]  # fmt: skip
    menu_of = [
        menus[tuple((items[item.name], item.section, item.price) for item in reading.menus[group])]
        if group in reading.menus
        else None
        for group in groups
    ]
    sets = [point_sets[mention.points] for mention in mentions]
    points = Numbers()
    numbered_sets = [[points[point] for point in some] for some in point_sets]
    return {
        "groups": list(groups),
        "dishes": [
            [name, family, kind, spellings.most_common(_SPELLINGS), len(spellings), is_doubtful]
            for name, (family, kind, spellings, is_doubtful) in reading.names.items()
        ],
        "items": list(items),
        "menus": list(menus),
        "menuOf": menu_of,
        "points": list(points),
        "pointSets": numbered_sets,
        "reviews": {
            "group": [groups[review.group] for review in reviews],
            "day": [day_number(review.date) for review in reviews],
            "stars": [review.stars for review in reviews],
            "mentions": [len(review.mentions) for review in reviews],
        },
        "mentions": {
            "dish": [dishes[mention.dish] for mention in mentions],
            "item": places,
            "side": [mention.side for mention in mentions],
            "points": sets,
            "clarity": [mention.clarity for mention in mentions],
        },
    }


def text_blocks(reviews: Sequence[Review], room: int, *, shorten: bool) -> list[str]:
    """As many as fit in `room` bytes, from the first."""
    blocks = []
    for start in range(0, len(reviews), BLOCK_REVIEWS):
        block = pack([_words(r, shorten) for r in reviews[start : start + BLOCK_REVIEWS]])
        if (room := room - len(block)) < 0:
            break
        blocks.append(block)
    return blocks


def _words(review: Review, shorten: bool) -> list | None:
    """The text, then the places of each mention."""
    if not review.mentions:
        return None
    text = review.text
    if shorten:
        text = _GAP * len(text)
        for start, end, *_ in {mention.passage for mention in review.mentions}:
            text = text[:start] + review.text[start:end] + text[end:]
    return [text, *(mention.places for mention in review.mentions)]
