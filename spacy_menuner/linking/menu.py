"""One restaurant's menu, and the item that a name means on it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..corpus.menus.items import Item, bare_name
from .choice import Candidate, choose
from .fit import fit
from .naming import describe
from .phrases import Phrases
from .shape import Shape, Terms, item_shape, shape_of, terms_of
from .spelling import slips_for, split_words
from .words import search_key

_MAX_REMEMBERED = 4096


class Menu:
    def __init__(self, items: Sequence[Item], restaurant: str | None = None) -> None:
        self.items = list(items)
        self.restaurant = restaurant
        self.phrases = Phrases()
        self._named: dict[str, list[Item]] = defaultdict(list)
        # Each with every term that a mention of it may have.
        self._shapes: list[tuple[Item, Shape, Terms]] = []
        # By each term, the places in that list of the shapes that have it.
        self._holders: dict[str, list[int]] = defaultdict(list)
        for item in self.items:
            for name in map(bare_name, (item.name, *item.aliases)):
                self._named[search_key(name)].append(item)
                self.phrases.add(name)
            for shape in _shapes(item, restaurant or ""):
                for term in shape.main:
                    self._holders[term].append(len(self._shapes))
                allowed = shape.main | shape.light | shape.sides | shape.implied
                self._shapes.append((item, shape, allowed))
        self._terms = list(self._holders)
        self._found: dict[str, Item | None] = {}

    def named(self, text: str) -> Item | None:
        """The item with this very name or alias, in any spelling. Of several sizes, the first."""
        items = self._named.get(search_key(bare_name(text)), [])
        if len(items) > 1:
            items = [item for item in items if split_words(item.name) == split_words(text)] or items
        return items[0] if items else None

    def find(self, text: str) -> Item | None:
        """None unless one item fits, and better than any other."""
        found = self._found
        if text not in found:
            found[text] = self._find(text)
            if len(found) > _MAX_REMEMBERED:
                self._found = {}  # not cleared, as another thread may be reading it
        return found[text]

    def _find(self, text: str) -> Item | None:
        if item := self.named(text):
            return item
        # The catalogue may know it by another name: murgh makhani, butter chicken.
        other = describe(text).name
        names = [text] if search_key(other) == search_key(text) else [text, other]
        if len(names) > 1 and (item := self.named(other)):
            return item
        for mention in map(self._respelt, names):
            if candidates := self._candidates(mention):
                return choose(mention, candidates)
        return None

    def _respelt(self, text: str) -> Shape:
        """The menu has words of its own, by which the catalogue could not correct a slip."""
        mention = shape_of(text)
        for word in mention.unknown:
            if word.term not in self._holders:
                meant = slips_for(word.term, self._terms)
                if len(meant) == 1:
                    mention = mention._replace(main=mention.main - {word.term} | set(meant))
        return mention

    def _candidates(self, mention: Shape) -> list[Candidate]:
        # A protein alone is too little to have in common.
        terms = mention.main - mention.proteins or mention.main
        places = {place for term in terms for place in self._holders.get(term, ())}
        candidates = []
        for place in sorted(places):
            item, shape, allowed = self._shapes[place]
            is_near = mention.main <= allowed or len(mention.main & shape.main) > 1
            if is_near and (how := fit(mention, shape)) is not None:
                candidates.append(Candidate(how, item, shape))
        return candidates


def _shapes(item: Item, restaurant: str) -> Iterator[Shape]:
    """Of its name, of its aliases, and of the catalogue's name for it."""
    # Under Pizzas, a Margherita is a margherita pizza.
    section = terms_of(item.section or "")
    seen = set()
    for name in (item.name, *item.aliases, describe(item.name).name):
        shape = item_shape(name, restaurant)
        if shape.main not in seen:
            seen.add(shape.main)
            yield shape if shape.has_form else shape._replace(implied=shape.implied | section)
