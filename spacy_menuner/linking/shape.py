"""A name as the sets of terms by which mentions and a menu's items are compared."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ..corpus.catalogue.entries import ancestors, catalogue
from ..corpus.menus.items import bare_name, remarks
from .index import index
from .naming import describe, main_part
from .words import CACHED, GRAMMAR, IDLE, MEATS, PROTEINS, Word, words_of

Terms = frozenset[str]


class Shape(NamedTuple):
    main: Terms  # what tells the dish from others
    light: Terms  # what only describes it
    sides: Terms  # what comes with it
    implied: Terms  # what goes without saying: a margherita is a pizza
    # Three parts of `main`, each inside the last.
    sorts: Terms  # the words of the catalogue: hariyali
    foods: Terms
    proteins: Terms
    has_meat: bool
    kind: str | None
    # Whether it is an entry that is a meal in itself, as butter chicken is and pulled pork is not.
    stands_alone: bool
    last: Word | None  # of `main`
    # The last word for a sort of dish or, failing that, for a way to cook: pizza, tikka.
    form: Word | None
    unknown: tuple[Word, ...]

    @property
    def has_form(self) -> bool:
        """More than a way to cook."""
        return self.form is not None and self.form.role != "cooking"


@lru_cache(CACHED)
def shape_of(text: str) -> Shape:
    words = list(_taken_apart(words_of(bare_name(text))))
    part = main_part(words)
    telling = [word for word in part if word.role not in IDLE]
    main = [word for word in telling if word.role != "manner"] or telling
    forms = [word for word in main if word.role == "bundle" or index().is_dish(word.term)]
    forms.sort(key=lambda word: word.role != "cooking")
    naming = describe(text)
    sides = [word for word in words[len(part) :] if word.role not in IDLE]
    implied, is_meal = _family(naming.id or naming.parent)
    return Shape(
        main=_terms(main),
        light=_terms(word for word in part if word.role not in GRAMMAR) - _terms(main),
        sides=terms_of(remarks(text)) | _terms(sides),
        implied=implied,
        sorts=_terms(word for word in main if word.is_known and not word.key.isupper()),
        foods=_terms(filter(_is_food, main)),
        proteins=_terms(word for word in main if word.role in PROTEINS),
        has_meat=any(word.role in MEATS for word in words),
        kind=naming.kind,
        stands_alone=bool(naming.id) and is_meal,
        last=main[-1] if main else None,
        form=forms[-1] if forms else None,
        unknown=tuple(word for word in main if not word.is_known),
    )


def item_shape(name: str, restaurant: str) -> Shape:
    """The restaurant's name only decorates an item, but a food in it may still be meant."""
    if " " in restaurant and restaurant.casefold() in name.casefold():
        name = name.casefold().replace(restaurant.casefold(), "").strip() or name
    shape = shape_of(name)
    house = (terms_of(restaurant) & shape.main) - shape.foods
    if not house or house == shape.main:
        return shape
    return shape._replace(main=shape.main - house, light=shape.light | house)


@lru_cache(CACHED)
def terms_of(text: str) -> Terms:
    return _terms(word for word in _taken_apart(words_of(text)) if word.role not in IDLE)


@cache
def _family(id_: str) -> tuple[Terms, bool]:
    """The terms of an entry, its parents and its ingredients, and whether its root is a dish."""
    if not id_:
        return frozenset(), False
    entry = catalogue()[id_]
    line = [entry, *ancestors(entry)]
    names = [other.name for other in line + [catalogue()[part] for part in entry.ingredients]]
    return frozenset().union(*map(terms_of, names)), line[-1].kind != "ingredient"


def _taken_apart(words: Iterable[Word]) -> Iterator[Word]:
    """A cheeseburger is a burger, with cheese."""
    for word in words:
        entry = index().foods.get(word.term)
        parent = entry.parent if entry else ""
        if entry and parent and " " not in entry.name and entry.name.endswith(parent):
            yield from (*words_of(entry.name.removesuffix(parent)), *words_of(parent))
        else:
            yield word


def _is_food(word: Word) -> bool:
    """With the 65 of chicken 65."""
    return word.term in index().foods or word.role in PROTEINS or word.key.isdigit()


def _terms(words: Iterable[Word]) -> Terms:
    return frozenset([word.term for word in words])
