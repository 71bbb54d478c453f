"""The nodes of opinions. Of a review, they hold only the opinion words."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence

from rdflib import RDF, SDO, Literal

from ..extraction.dishes import Dish, readable
from ..report.sides import Side, side_of, side_of_all
from .foods import food_iri
from .formats import Fact, Node
from .menus import item_iri, restaurant_iri
from .terms import iri, text

_RATINGS = {
    Side.LIKED: ("positive", 1),
    Side.NEITHER: ("neutral", 0),
    Side.DISLIKED: ("negative", -1),
}
_NOTES = {Side.LIKED: SDO.positiveNotes, Side.DISLIKED: SDO.negativeNotes}


def rating_nodes() -> Iterator[Node]:
    scale = [(SDO.worstRating, Literal(-1)), (SDO.bestRating, Literal(1))]
    for name, value in _RATINGS.values():
        facts: list[Fact] = [(SDO.name, text(name)), (SDO.ratingValue, Literal(value))]
        yield Node(iri("rating", name), [(RDF.type, SDO.Rating), *facts, *scale])


def opinion_nodes(
    number: int, review: str, restaurant: str, dishes: Sequence[Dish]
) -> Iterator[Node]:
    """One for each dish of the review, however often it is named."""
    # By its number alone, a review would be taken for that of another file.
    digest = hashlib.sha256(readable(f"{restaurant}\n{review}").encode()).hexdigest()
    key = f"{number}-{digest[:8]}"
    source = iri("review", key)
    yield Node(source, [(RDF.type, SDO.CreativeWork), (SDO.position, Literal(number))])
    named = defaultdict(list)
    for dish in dishes:
        named[dish["name"]].append(dish)
    for name, mentions in named.items():
        facts = [
            (RDF.type, SDO.Review),
            (SDO.isPartOf, source),
            (SDO.itemReviewed, food_iri(name)),
            (SDO.contentLocation, restaurant_iri(restaurant)),
            *_what_is_said(review, mentions, restaurant),
        ]
        yield Node(iri("opinion", key, name), facts)


def _what_is_said(review: str, mentions: Sequence[Dish], restaurant: str) -> Iterator[Fact]:
    sides = [side_of(review, mention) for mention in mentions]
    if any(mention["sentiment"] for mention in mentions):
        yield SDO.reviewRating, iri("rating", _RATINGS[side_of_all(sides)][0])
    for mention, side in zip(mentions, sides, strict=True):
        if mention["menu_item"]:
            yield SDO.about, item_iri(restaurant, mention["menu_item"])
        if notes := _NOTES.get(side):
            yield from ((notes, text(opinion["text"])) for opinion in mention["opinions"])
