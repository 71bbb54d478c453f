"""The top answers as plain lines: for the terminal, and for a viewer that runs no script."""

from collections.abc import Iterator, Sequence
from itertools import islice

from .changes import Change, Changes
from .menus import count_menus
from .ranking import Entry, Ranking
from .reviews import Reading
from .sides import Side
from .summaries import points_text
from .verdicts import MIN_OPINIONS

_MOST = 3


def top_answers(reading: Reading, ranking: Ranking, changes: Changes | None) -> list[str]:
    dates = [review.date for review in reading.reviews if review.date]
    period = f", {min(dates)} to {max(dates)}" if dates else ""
    which = "" if reading.is_whole else " that name a dish"
    sections: dict[str, list[str]] = {}
    if reading.has_sentiment:
        is_thin = all(e.tally.verdict == "too few to say" for part in ranking for e in part)
        none = f"too few to say: no dish has {MIN_OPINIONS} opinions" if is_thin else "none clearly"
        for title, side in (("Promote", Side.LIKED), ("Fix or drop", Side.DISLIKED)):
            sections[title] = [_pick(e, side) for e in ranking.picks(side)[:_MOST]] or [none]
    most = [f"{entry.title}, {entry.tally.reviews:,}" for entry in ranking.folded()[:5]]
    sections["Most named"] = ["; ".join(most) or "no dish was found"]
    if changes:
        found = list(map(_change, changes.found[:_MOST]))
        sections[f"Since {changes.since}"] = found or ["no change beyond chance"]
    sections |= dict(_menus(reading))
    lines = [f"{len(reading.reviews):,} review{'s' * (len(reading.reviews) != 1)}{which}{period}"]
    for title, answers in sections.items():
        lines += [title, *(f"  {answer}" for answer in answers)]
    return lines


def _pick(entry: Entry, side: Side) -> str:
    counted = entry.tally
    share = f"{counted.count(side):,} of {counted.liked + counted.disliked:,}"
    points = points_text(counted, side, most=2)
    title = entry.title + " (if it is a dish)" * entry.is_doubtful
    return f"{title}: {share} {side.name.lower()} it" + f" ({points})" * bool(points)


def _change(change: Change) -> str:
    before, lately = (f"{count:,} of {total:,}" for count, total in (change.before, change.lately))
    what = "liked it" if change.measure == "liked" else "reviews name it"
    return (
        f"{change.entry.title}: {lately} {what}, {'up' if change.is_rise else 'down'} from {before}"
    )


def _menus(reading: Reading) -> Iterator[tuple[str, list[str]]]:
    for group, items, missing in islice(count_menus(reading), _MOST):
        unnamed = [item.name for item, counted in items if not counted.reviews]
        lacked = [f"{name} (asked for by {n:,})" if n else name for name, _, n in missing]
        title = "The menu" if group is None else f"The menu of {group}"
        yield title, [f"never mentioned: {_some(unnamed)}", f"not on it: {_some(lacked)}"]


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST:,} more" if len(names) > _MOST else ""
    return ", ".join(names[:_MOST]) + more or "none"
