"""A name as the sets of terms by which mentions and a menu's items are compared."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..corpus.catalogue.entries import Entry, catalogue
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
    sorts: Terms  # of `main`, the foods and the words for their sorts: Thai, hariyali
    proteins: Terms
    has_meat: bool
    kind: str | None
    # Whether it is an entry that is a meal in itself, as butter chicken is and pulled pork is not.
    stands_alone: bool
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
    if house < _terms(telling):
        telling = part = [w for w in telling if w.term not in house or w.term not in foods]
    house -= foods.keys()
    main = [w for w in telling if w.role != "manner" and w.term not in house] or telling
    forms = [word for word in main if word.role == "bundle" or index().is_dish(word.term)]
    terms = _terms(main)
    naming = describe(text)
    line = [catalogue()[naming.id], *parents(naming)] if naming.id else parents(naming)
    return Shape(
        main=terms,
        light=_terms(word for word in part if word.role not in GRAMMAR) - terms,
        sides=terms_of(remarks(text)) | _terms(w for w in words[len(part) :] if w.role not in IDLE),
        implied=_implied(line),
        foods=_terms(word for word in main if _is_food(word)),
        sorts=_terms(word for word in main if word.is_known and word.key.islower()),
        proteins=_terms(word for word in main if word.role in PROTEINS),
        has_meat=any(word.role in MEATS for word in words),
        kind=naming.kind,
        stands_alone=bool(naming.id) and line[-1].kind != "ingredient",
        last=main[-1] if main else None,
        form=forms[-1] if forms else None,
        unknown=tuple(word for word in main if not word.is_known),
    )


@lru_cache(CACHED)
def terms_of(text: str) -> Terms:
    return _terms(word for word in words_of(text) if word.role not in IDLE)


def _is_food(word: Word) -> bool:
    """With the 65 of chicken 65."""
    return word.term in index().foods or word.role in PROTEINS or word.key.isdigit()


def _terms(words: Iterable[Word]) -> Terms:
    return frozenset([word.term for word in words])


def _implied(line: list[Entry]) -> Terms:
    ingredients = [catalogue()[part] for entry in line[:1] for part in entry.ingredients]
    return frozenset().union(*(terms_of(entry.name) for entry in line + ingredients))
