"""What guests say about each dish, as JSON Lines or Markdown."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ...corpus.tables.values import to_json
from ...corpus.writing import replacing
from .ranking import Entry, rank
from .reviews import Reading
from .sides import Side
from .tally import Tally, Voice

SUFFIXES = (".md", ".jsonl")
SHOWN_POINTS = 5
_SIDES = {"liked": Side.LIKED, "disliked": Side.DISLIKED}
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]|(?<=^\d)[.)]|^[-+=]")


def points_text(counted: Tally, side: Side, most: int = SHOWN_POINTS) -> str:
    points = counted.points(side)[:most] if counted.count(side) else []
    return "; ".join(f"{point.text}, {count:,}" for point, count in points)


def write_summaries(path: Path, reading: Reading, *, families: bool, ingredients: bool) -> int:
    """Returns how many there are. With `--by`, each group has its own."""
    is_json = path.suffix.lower() == ".jsonl"
    count = 0
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        if not is_json:
            notes = _escaped(" ".join(reading.notes))
            print("# What guests say about each dish\n", file=file)
            print(f"A model read the reviews, and makes mistakes. {notes}".strip(), file=file)
        for group, reviews in reading.groups().items():
            ranking = rank(reviews, reading.names, ingredients=ingredients)
            if reading.by and not is_json:
                print(f"\n## {_escaped(group) or '(empty)'}", file=file)
            for entry in ranking.folded() if families else ranking.dishes:
                count += 1
                if is_json:
                    print(to_json(_record(entry, group, reading)), file=file)
                else:
                    print("", *_markdown(entry, reading), sep="\n", file=file)
    return count


def _record(entry: Entry, group: str, reading: Reading) -> dict[str, Any]:
    counted = entry.tally
    dishes = entry.members or (entry.name,)
    items = {mention.item for voice in counted.voices() for mention in voice.mentions}
    return {
        "group": group if reading.by else None,
        "dish": entry.name,
        "family": entry.family,
        "members": entry.members,
        "kind": reading.names[dishes[0]].kind,
        "menu_items": sorted(filter(None, items)),
        "verdict": counted.verdict if reading.has_sentiment else None,
        **_behind(counted.voices()),
        **{k: _side(counted, s) if reading.has_sentiment else None for k, s in _SIDES.items()},
    }


def _side(counted: Tally, side: Side) -> dict[str, Any]:
    voices = [voice for voice in counted.voices() if voice.side == side]
    points = [
        {"point": point.text, **_behind(voice for voice in voices if point in voice.points)}
        for point, _ in counted.points(side)
    ]
    quote = None
    if found := counted.quote(side):
        review, mention = found
        text = review.text[mention.passage.start : mention.passage.end]
        quote = {"text": text, "review_number": review.number}
    bound = round(counted.bound(side), 4)
    return {**_behind(voices), "lower_bound": bound, "points": points, "quote": quote}


def _behind(voices: Iterable[Voice]) -> dict[str, Any]:
    numbers = sorted(voice.review.number for voice in voices)
    return {"reviews": len(numbers), "review_numbers": numbers}


def _markdown(entry: Entry, reading: Reading) -> Iterator[str]:
    counted = entry.tally
    yield f"{'###' if reading.by else '##'} {_escaped(entry.title)}\n"
    named = f"Named in {counted.reviews:,} review{'s' * (counted.reviews > 1)}"
    yield f"{named}: {counted.verdict}." if reading.has_sentiment else f"{named}."
    for word, side in _SIDES.items():
        if count := counted.count(side):
            points = _escaped(points_text(counted, side))
            yield f"\n**{count:,} {word} it**{': ' * bool(points)}{points}."
        if count and (found := counted.quote(side)):
            review, mention = found
            yield f"\n> {_escaped(mention.passage.shown(review.text))} (review {review.number})"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
