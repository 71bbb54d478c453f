"""One rating, as people and sites spell it."""

import re
from functools import lru_cache

STARS = 5
SCALES = (5, 10, 20, 50, 100)
# A bare number's scale is None.
Rating = tuple[float, int | None]

_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "ten": "10"}
# TripAdvisor's names. "Good" is 3 on some scales and 4 on others.
_GRADES = {"terrible": 1, "poor": 2, "average": 3, "very good": 4, "excellent": 5}
_NUMBER_WORD = re.compile(rf"\b({'|'.join(_NUMBERS)})\b")
_HALF = re.compile(r"(?<=\d) ?(and a half|½|(?<= )1/2)")
_UNIT = r"(?:[ -]?(?P<{}>stars?|bubbles?|[★⭐*]|étoiles?|sternen?|estrellas?|stell[ae]))?"
_PHRASE = re.compile(
    r"(?:(?:rated|rating|score|stars):? ?)?(?P<points>\d{1,3}(?:[.,]\d+)?)"
    + _UNIT.format("unit")
    + r"(?: ?(?:/|(?:out )?of|de|sur?|von) ?(?P<scale>5|10|20|50|100)(?:[.,]0)?|(?P<percent> ?%))?"
    + _UNIT.format("last_unit")
    + r"(?: rating| points)?[.,]?"
)
_DRAWN = re.compile(r"(?P<full>[★⭐🌟*]{1,10})(?P<half>½)?(?P<empty>[☆✩]{0,9})")
# The class of TripAdvisor's picture.
_BUBBLES = re.compile(r"(?:ui bubble rating )?bubble ([1-5][05])")
_LONGEST = 60


def parse_rating(text: str) -> Rating | None:
    rating = _parse(text) if len(text) <= _LONGEST else None
    return rating if rating and rating[0] <= (rating[1] or SCALES[-1]) else None


@lru_cache(1024)
def _parse(text: str) -> Rating | None:
    text = " ".join(text.lower().replace("_", " ").replace("\ufe0f", "").split())
    if text in _GRADES:
        return _GRADES[text], STARS
    if drawn := _DRAWN.fullmatch(text.replace(" ", "")):
        points = len(drawn["full"]) + (0.5 if drawn["half"] else 0)
        return points, 10 if points + len(drawn["empty"]) > STARS else STARS
    if bubbles := _BUBBLES.fullmatch(text):
        return int(bubbles[1]) / 10, STARS
    match = _PHRASE.fullmatch(_HALF.sub(".5", _NUMBER_WORD.sub(lambda m: _NUMBERS[m[1]], text)))
    if not match:
        return None
    points = float(match["points"].replace(",", "."))
    if match["scale"] or match["percent"]:
        return points, int(match["scale"] or 100)
    return points, STARS if (match["unit"] or match["last_unit"]) and points <= STARS else None
