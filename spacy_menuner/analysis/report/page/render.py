"""Putting the page together."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from ....corpus.corrections import Correction
from .. import tally, verdicts
from ..changes import Changes, find_changes
from ..menus import WISH_WEIGHT
from ..ranking import rank
from ..reviews import Reading
from ..summaries import SHOWN_POINTS
from .packing import BLOCK_REVIEWS, counted_columns, day_number, pack, text_blocks

# Bytes for the reviews. Every review is counted, whatever the size.
_ROOM = 24_000_000
_LEAST_TEXT_ROOM = 2_000_000
# Packed, a text and its offsets take about this many bytes for each character.
_PACKED_SIZE = 0.6
_STYLES = ("frame.css", "views.css")
_SCRIPTS = (
    *("data.js", "address.js", "counting.js", "search.js", "parts.js", "lists.js", "words.js"),
    *("rulings.js", "answers.js", "changes.js", "dishes.js", "dish.js", "trend.js", "mentions.js"),
    *("menu.js", "compare.js", "controls.js", "main.js"),
)


class Page(NamedTuple):
    html: str
    notes: list[str]  # what it has no room for


def render_page(
    reading: Reading,
    changes: Changes | None,
    *,
    title: str,
    answers: list[str],
    corrections: Sequence[Correction],
    ingredients: bool,
) -> Page:
    """`changes` are those of all the reviews."""
    columns = pack(counted_columns(reading))
    room = max(_ROOM - len(columns), _LEAST_TEXT_ROOM)
    shorten = _PACKED_SIZE * sum(len(review.text) for review in reading.reviews) > room
    blocks = text_blocks(reading.reviews, room, shorten=shorten)
    notes = ["To stay small, the page has only the passages that name a dish."] * shorten
    if absent := sum(bool(r.mentions) for r in reading.reviews[len(blocks) * BLOCK_REVIEWS :]):
        notes.append(f"The page leaves out the words of {absent:,} older reviews, but counts them.")
    groups = reading.groups().values() if reading.by else ()
    own = (find_changes(r, rank(r, reading.names, ingredients=ingredients)) for r in groups)
    settings = {
        "by": reading.by,
        "hasStars": bool(reading.rating),
        "hasSentiment": reading.has_sentiment,
        "isWhole": reading.is_whole,
        "ingredients": ingredients,
        "changes": [_changes(found) for found in (changes, *own)],
        "corrections": corrections,
        "blockReviews": BLOCK_REVIEWS,
        "shownPoints": SHOWN_POINTS,
        "onPoint": tally.ON_POINT,
        "fewReviews": tally.FEW_REVIEWS,
        "wishWeight": WISH_WEIGHT,
        "minClarity": tally.MIN_CLARITY,
        "z": verdicts.Z,
        "minOpinions": verdicts.MIN_OPINIONS,
        "limits": {"promote": verdicts.PROMOTE, "fix": verdicts.FIX, "drop": verdicts.DROP},
    }
    loader = PackageLoader(__package__, ".")
    templates = Environment(loader=loader, autoescape=True)
    style, script = (
        Markup("\n".join(loader.get_source(templates, name)[0] for name in names))
        for names in (_STYLES, _SCRIPTS)
    )
    html = templates.get_template("page.jinja").render(
        title=title,
        answers=answers,
        notes=[*reading.notes, *notes],
        settings=settings,
        columns=columns,
        blocks=blocks,
        style=style,
        script=script,
    )
    return Page(html, notes)


def _changes(changes: Changes | None) -> dict[str, Any] | None:
    if changes is None:
        return None
    found = [
        {
            "name": change.entry.name,
            "family": change.entry.family,
            "members": change.entry.members,
            "measure": change.measure,
            "before": change.before,
            "lately": change.lately,
            "isRise": change.is_rise,
        }
        for change in changes.found
    ]
    return {"since": day_number(changes.since), "found": found}
