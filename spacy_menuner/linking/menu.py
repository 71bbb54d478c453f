"""One restaurant's menu, and the item that a name means on it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..corpus.menus.items import Item, bare_name
from .fit import Fit, fit
from .naming import describe
from .phrases import Phrases
from .shape import Shape, Terms, shape_of, terms_of
from .spelling import is_slip, split_words
from .words import search_key, words_of

# An item that is only this and one word is what that word means alone: Plain Naan.
_DEFAULTS = "plain classic regular"


class Menu:
    def __init__(self, items: Sequence[Item], restaurant: str | None = None) -> None:
        self.items = list(items)
        self.restaurant = restaurant
        self.phrases = Phrases()
        self._written: dict[str, Item] = {}
        self._spelt: dict[str, list[Item]] = defaultdict(list)
        self._shapes: list[tuple[Item, Shape]] = []
        self._holders: dict[str, list[int]] = defaultdict(list)
        house = terms_of(restaurant or "")
        for item in self.items:
            for name in (item.name, *item.aliases):
                self._written.setdefault(" ".join(split_words(name)), item)
                self._spelt[search_key(bare_name(name))].append(item)
                self.phrases.add(bare_name(name))
            for shape in _shapes(item, house):
                for term in shape.main:
                    self._holders[term].append(len(self._shapes))
                self._shapes.append((item, shape))

    def named(self, text: str) -> Item | None:
        """The item with this very name or alias, in any spelling. Of several sizes, the first."""
        if not (items := self._spelt.get(search_key(bare_name(text)))):
            return None
        return self._written.get(" ".join(split_words(text)), items[0])

    def find(self, text: str) -> Item | None:
        """None unless one item fits, and better than any other."""
        if item := self.named(text):
            return item
        # The catalogue may know it by another name: murgh makhani, butter chicken.
        for name in dict.fromkeys([text, describe(text).name]):
            mention = self._respelt(name)
            if fits := self._fits(mention):
                return _choose(mention, fits)
        return None

    def _respelt(self, text: str) -> Shape:
        """The menu has words of its own, which the catalogue could not put right."""
        mention = shape_of(text)
        for word in mention.unknown:
            if word.term not in self._holders:
                meant = [term for term in self._holders if is_slip(word.term, term)]
                if len(meant) == 1:
                    mention = mention._replace(main=mention.main - {word.term} | set(meant))
        return mention

    def _fits(self, mention: Shape) -> list[tuple[Fit | None, Item, Shape]]:
        places = {place for term in mention.main for place in self._holders.get(term, ())}
        candidates = (self._shapes[place] for place in sorted(places))
        fits = [(fit(mention, shape), item, shape) for item, shape in candidates]
        return [found for found in fits if found[0] is not None]


def _shapes(item: Item, house: Terms) -> Iterator[Shape]:
    # Under Pizzas, a Margherita is a margherita pizza.
    section = terms_of(item.section or "")
    names = (item.name, describe(item.name).name, *item.aliases)
    for shape in {
        shape.main: shape for shape in (shape_of(n, house) for n in names[::-1])
    }.values():
        yield shape._replace(implied=shape.implied | section) if section else shape


def _choose(mention: Shape, fits: list[tuple[Fit | None, Item, Shape]]) -> Item | None:
    if len(mention.main) == 1:
        fits = _for_one_word(mention, fits)
    else:
        best = min(found[0] or Fit.SAME for found in fits)
        fits = [found for found in fits if found[0] == best]
    # Words that describe settle a tie only for an item that the mention names in full.
    described = mention.light | mention.sides
    if all(found[0] is Fit.SAME for found in fits):
        distances = [len(described ^ (shape.light | shape.sides)) for *_, shape in fits]
        fits = [found for found, far in zip(fits, distances, strict=True) if far == min(distances)]
    elif described and len(fits) > 1:
        fits = [found for found in fits if described & (found[2].light | found[2].sides)]
    items = {bare_name(item.name).casefold(): item for _, item, _ in fits[::-1]}
    return next(iter(items.values())) if len(items) == 1 else None


def _for_one_word(mention: Shape, fits: list) -> list:
    """A bare biryani could be any biryani, and a bare ingredient is seldom an item at all."""
    defaults = {word.term for word in words_of(_DEFAULTS)}
    same = [found for found in fits if found[0] is Fit.SAME]
    if named := [f for f in same if f[2].light <= defaults or f[2].light & mention.light]:
        return named
    if described := [found for found in fits if found[2].light & mention.light]:
        fits = described
    elif mention.kind == "ingredient":
        # The salmon may be Grilled Salmon.
        is_rare = mention.last and mention.last.role == "rare_meat"
        fits = fits if is_rare else []
    elif mention.kind is None and mention.sorts:
        return []  # Thai
    # Their fit no longer tells them apart.
    return [(Fit.VAGUER, item, shape) for _, item, shape in fits]
