"""A name as the sets of terms by which mentions and a menu's items are compared."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..corpus.catalogue.entries import catalogue
from ..corpus.menus.items import bare_name, remarks
from .index import index
from .naming import describe, main_part, parents
from .words import CACHED, GRAMMAR, IDLE, MEATS, PROTEINS, Word, words_of

Terms = frozenset[str]


class Shape(NamedTuple):
    main: Terms  # what tells the dish from others
    light: Terms  # what only describes it
    sides: Terms  # what comes with it
    implied: Terms  # what goes without saying: a margherita is a pizza
    foods: Terms  # of `main`, those that are foods themselves
    proteins: Terms
    has_meat: bool
    last: Word | None  # of `main`
    # The last word for a sort of dish: pizza, in chicken tikka pizza.
    form: Word | None
    unknown: tuple[Word, ...]


@lru_cache(CACHED)
def shape_of(text: str, house: Terms = frozenset()) -> Shape:
    """`house` has the words of the restaurant's name, which only decorate its items."""
    words = words_of(bare_name(text))
    part = main_part(words)
    foods = index().foods
    telling = [word for word in part if word.role not in IDLE]
    main = [
        word
        for word in telling
        if word.role != "manner" and (word.term not in house or word.term in foods)
    ] or telling
    forms = [word for word in main if word.role == "bundle" or index().is_dish(word.term)]
    terms = _terms(main)
    return Shape(
        main=terms,
        light=_terms(word for word in part if word.role not in GRAMMAR) - terms,
        sides=terms_of(remarks(text)) | _terms(w for w in words[len(part) :] if w.role not in IDLE),
        implied=_implied(text),
        foods=_terms(word for word in main if word.term in foods or word.role in PROTEINS),
        proteins=_terms(word for word in main if word.role in PROTEINS),
        has_meat=any(word.role in MEATS for word in words),
        last=main[-1] if main else None,
        form=forms[-1] if forms else None,
        unknown=tuple(word for word in main if not word.is_known),
    )


@lru_cache(CACHED)
def terms_of(text: str) -> Terms:
    return _terms(word for word in words_of(text) if word.role not in IDLE)


def _terms(words: Iterable[Word]) -> Terms:
    return frozenset([word.term for word in words])


def _implied(text: str) -> Terms:
    naming = describe(text)
    entries = parents(naming)
    if naming.id:
        entries.insert(0, catalogue()[naming.id])
    if entries:
        entries += [catalogue()[part] for part in entries[0].ingredients]
    return frozenset().union(*(terms_of(entry.name) for entry in entries))
