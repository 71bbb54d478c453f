"""Making the reviews that a report counts out of `extract`'s output."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import compress
from pathlib import Path
from sys import intern

from .columns import Columns
from .counted import Counted
from .extracted import Extracted
from .labels import choose_labels, label_notes
from .mentions import Mention, read_mention
from .reviews import Options, Reading, Review

_NO_SENTIMENT = (
    "These dishes were extracted without sentiment, so there is nothing on what guests liked. "
    "Run the report on the reviews themselves, with a pipeline that has menu_sentiment."
)


def read_reviews(path: Path, options: Options) -> Reading:
    extracted = Extracted(path, options.column)
    columns = Columns(extracted.rows, options)
    counted = Counted(extracted, columns.by, options)
    linker, names = counted.linker, counted.names
    labels: Counter[str] = Counter()
    judged: Counter[bool] = Counter()
    kept = []
    for record, group, dishes in counted:
        text, restaurant = record.plain.text, group if columns.by else None
        labels.update(dish["label"] for dish in record.dishes or dishes)
        judged.update(bool(dish["sentiment"]) for dish in dishes)
        mentions = tuple(
            read_mention(text, dish, dishes, names.is_off_menu(dish, restaurant)) for dish in dishes
        )
        review = Review(record.number, text if dishes else "", mentions, group, None, None)
        own_labels = tuple(intern(dish["label"]) for dish in dishes)
        kept.append((review, own_labels, columns.read(record.row)))
    chosen = choose_labels(options.label or [], labels, path)
    stars, dates = columns.settle([given for *_, given in kept])
    reviews = []
    while kept:
        review, own_labels, (rating, day) = kept.pop()
        named = tuple(compress(review.mentions, (label in chosen for label in own_labels)))
        if named or extracted.is_whole:
            reviews.append(
                review._replace(mentions=named, stars=stars.get(rating), date=dates.get(day))
            )
    groups = sorted({review.group for review in reviews})
    notes = [
        *counted.notes(),
        *label_notes(chosen, labels),
        *columns.notes(),
        *_sentiment_notes(judged),
    ]
    return Reading(
        _in_turns(_without_lone_points(reviews)),
        names.of(reviews),
        {
            group: items
            for group in groups
            if (items := linker.items(group if columns.by else None))
        },
        columns.by,
        columns.rating,
        columns.date,
        judged[True] > 0,
        extracted.is_whole,
        notes,
    )


def _sentiment_notes(judged: Counter[bool]) -> Iterator[str]:
    if judged[False] and judged[True]:
        yield f"Mentions on neither side, as no model judged them: {judged[False]:,}."
    elif judged[False]:
        yield _NO_SENTIMENT


def _without_lone_points(reviews: list[Review]) -> list[Review]:
    """Words that are in no list are a point once two reviews say them of one dish."""
    counts = Counter(
        said
        for review in reviews
        for said in {(m.dish, p) for m in review.mentions for p in m.points if not p.is_listed}
    )

    def pruned(mention: Mention) -> Mention:
        points = tuple(p for p in mention.points if p.is_listed or counts[mention.dish, p] > 1)
        return mention if points == mention.points else mention._replace(points=points)

    return [
        review
        if (own := tuple(map(pruned, review.mentions))) == review.mentions
        else review._replace(mentions=own)
        for review in reviews
    ]


def _in_turns(reviews: list[Review]) -> list[Review]:
    """So that a page with no room for every text still has each group's newest."""
    reviews.sort(key=lambda review: (-(review.date or date.min).toordinal(), review.number))
    taken: Counter[str] = Counter()

    def turn(review: Review) -> int:
        taken[review.group] += 1
        return taken[review.group]

    return sorted(reviews, key=turn)
