"""Grouping opinion words into points: oily and greasy are one, and not oily is another."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from .sides import Side


class Point(NamedTuple):
    text: str
    side: Side
    is_general: bool = False  # such as "very good", which gives no reason
    is_listed: bool = True  # in points.txt, and not the guest's own words


_WORD = re.compile(r"[^\W_]+(?:['/.][^\W_]+)*|[\u2600-\u27bf\U0001f300-\U0001faff]")
_CLAUSE_END = re.compile(r"[,;&]|\b(?:but|and|yet|though)\b")
# Each of these turns the words after it round, so "could be less oily" says oily.
_WISH = re.compile(r"\b(?:lack\w*|need\w*|wish\w*|(?:could|should|can)(?:'ve| have| be| use))\b")
_REVERSAL = re.compile(
    r"\b(?:not|no|never|neither|nothing|without|hardly|barely|zero|less|far from|cannot"
    rf"|\w+n't|(?:do|does|did|is|was|were|would|could|ca|wo)nt)\b|{_WISH.pattern}"
)
_SHORTFALL = {"less", "low", "missing", "lacking"}
_FILLER = {
    *("a", "an", "the", "very", "really", "so", "quite", "bit", "little", "slightly", "rather"),
    *("pretty", "super", "extremely", "absolutely", "just", "way", "far", "also", "was", "is"),
}
_LONGEST_PHRASE = 4
_LONGEST_UNLISTED = 4


@lru_cache(100_000)
def points_of(opinion: str, side: Side) -> tuple[Point, ...] | None:
    """What these words say for that side. None if they speak only for the other."""
    text = re.sub(r"(.)\1\1+", r"\1\1", opinion.casefold().replace("’", "'"))
    clauses = [_WORD.findall(clause) for clause in _CLAUSE_END.split(text)]
    readings = [reading for words in clauses for reading in _read(words)]
    if not readings:
        words = [word for word in _WORD.findall(text) if word not in _FILLER]
        # A bare "lack" or "not" says nothing.
        is_short = len(words) <= _LONGEST_UNLISTED and not all(map(_REVERSAL.fullmatch, words))
        # Praise that the list lacks is mostly another word for good. Complaints are more telling.
        point = Point(" ".join(words), side, is_general=side == Side.LIKED, is_listed=False)
        return (point,) if is_short else ()
    if found := dict.fromkeys(reading[side] for reading in readings if reading[side]):
        return tuple(Point(name.rstrip("*"), side, name.endswith("*")) for name in found)
    return None if any(any(reading.values()) for reading in readings) else ()


def _read(words: list[str]) -> Iterator[dict[Side, str]]:
    """For each listed phrase of a clause, its point on each side."""
    before: list[str] = []
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + _LONGEST_PHRASE), start, -1)
        end = next((end for end in ends if " ".join(words[start:end]) in _lexicon()), None)
        if end is None:
            before.append(words[start])
            start += 1
            continue
        phrase = " ".join(words[start:end])
        liked, disliked, *negated = _lexicon()[phrase]
        reversals = len(_REVERSAL.findall(" ".join(before))) + bool(_SHORTFALL & {*words[end:]})
        if reversals % 2:
            liked, disliked = negated
            # "Could be spicier" is no praise for being mild.
            liked = "" if _WISH.search(" ".join(before)) else liked
        # "Too good" is praise.
        elif {"too", "overly"} & {*before} and not liked.endswith("*"):
            is_plain = liked == phrase
            liked, disliked = "", disliked or (f"too {phrase}" if is_plain else "")
        yield {Side.LIKED: liked, Side.DISLIKED: disliked}
        start = end


@cache
def _lexicon() -> dict[str, list[str]]:
    lexicon: dict[str, list[str]] = {}
    for line in files(__package__).joinpath("points.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            phrases, *cells = (cell.strip() for cell in line.split("|"))
            lexicon |= dict.fromkeys(phrases.split(", "), cells)
    return lexicon
