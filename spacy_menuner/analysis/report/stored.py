"""A dish as any release of `extract` stored it, and as a spreadsheet may have saved it since."""

import re
from typing import Any

from ...corpus.scraped import Plain, plain_text
from ...corpus.tables.values import to_text
from ...errors import quote
from ...pipeline.dishes import DISH_LABEL
from ..extraction.dishes import FIELDS, SEPARATOR, Dish


def stored_dish(values: dict[str, Any], source: str, plain: Plain) -> Dish | None:
    """A field that an older output lacks is None. So is a dish outside the review's plain form."""
    dish: Dish = {}
    for key, _, kind, _ in FIELDS:
        value = values.get(key)
        if value is None or (type(value) is str and not value.strip()):
            dish[key] = None
        elif type(value) is kind and (not isinstance(value, str) or value.isascii()):
            dish[key] = value
        elif kind in (int, float):
            dish[key] = kind(number_in(value))
        else:
            dish[key] = value if kind is list else to_text(value)
    if dish["text"] is None or dish["start"] is None:
        raise ValueError("a dish lacks its text or its start")
    start, opinions = dish["start"], dish["opinions"] or []
    if not (place := _placed(dish["text"], start, source, plain)):
        return None
    if isinstance(opinions, list):
        found = [
            _placed(to_text(words["text"]), words["start"], source, plain) for words in opinions
        ]
    else:  # a cell has no offsets, so they are the nearest to the dish
        found = [
            _placed(words, start, source, plain) for words in to_text(opinions).split(SEPARATOR)
        ]
    label = (dish["label"] or DISH_LABEL).strip()
    dish["label"] = DISH_LABEL if label.upper() == DISH_LABEL else label
    dish["sentiment"] = dish["sentiment"] and dish["sentiment"].strip().lower()
    return dish | place | {"opinions": list(filter(None, found))}


def number_in(value: Any) -> float:
    # A spreadsheet may save it with a decimal comma.
    return float(value.replace(",", ".") if isinstance(value, str) else value)


def _placed(words: str, at: int, source: str, plain: Plain) -> dict[str, Any] | None:
    """At the nearest place, as new line endings move the text."""
    start, end = plain.from_source(at, at + len(words))
    if not plain.text.startswith(words, start):
        pattern = r"\s+".join(map(re.escape, plain_text(words).text.split()))
        places = list(re.finditer(pattern, plain.text))
        # An older release also tagged markup, and the original beside a translation.
        if source.startswith(words, at) and (start == end or not places):
            return None
        if not places:
            raise ValueError(f"{quote(words)} is not in the review")
        nearest = min(places, key=lambda place: abs(place.start() - start))
        start, words = nearest.start(), nearest[0]
    return {"text": words, "start": start, "end": start + len(words)}
