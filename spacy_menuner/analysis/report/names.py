"""What the linker says of each name: its kind, its family and its place on a menu."""

from collections import Counter, defaultdict
from functools import lru_cache

from ...linking.linker import Linker
from ...linking.naming import describe, family
from ...linking.restaurants import is_own_name
from ...linking.words import search_key
from ...pipeline.dishes import DISH_LABEL
from ..extraction.dishes import Dish
from ..extraction.relink import link_dishes
from .reviews import Named, Review


class Names:
    def __init__(self, linker: Linker, *, has_rules: bool) -> None:
        """Without a menu or corrections, the links that `extract` made by its own are kept."""
        self._linker = linker
        self._has_rules = has_rules
        self._kinds: dict[str, Counter[str | None]] = defaultdict(Counter)
        self._known: set[str] = set()
        self._first_written: dict[str, str] = {}
        self._covered: dict[str | None, tuple[set[str], list[set[str]]]] = {}

    def link(self, text: str, dishes: list[Dish], restaurant: str | None) -> list[Dish]:
        if self._has_rules or not all(d["name"] or d["label"] != DISH_LABEL for d in dishes):
            linked = link_dishes(self._linker, text, dishes, restaurant)
        else:
            linked = [dish for dish in dishes if not _is_restaurant(dish, text, restaurant)]
        for dish in linked:
            if not dish["name"]:  # it has another label, and so is not for a catalogue of food
                written = " ".join(dish["text"].lower().split())
                dish["name"] = self._first_written.setdefault(search_key(written), written)
            if dish["menu_item"] or dish["kind"] or dish["label"] != DISH_LABEL:
                self._known.add(dish["name"])
            # A sauce that the menu sells is a dish.
            is_sold = dish["menu_item"] and dish["kind"] == "ingredient"
            self._kinds[dish["name"]]["dish" if is_sold else dish["kind"]] += 1
        return linked

    def is_off_menu(self, dish: Dish, restaurant: str | None) -> bool:
        """Bare "biryani" is no single item, but a menu with biryanis does not lack it."""
        if dish["menu_item"] or dish["label"] != DISH_LABEL or dish["kind"] == "ingredient":
            return False
        if restaurant not in self._covered:
            items = [_item_names(item.name) for item in self._linker.items(restaurant)]
            names = {name for item in items for name in item[0]}
            self._covered[restaurant] = names, [words for _, words in items]
        names, items_words = self._covered[restaurant]
        if not names or dish["name"] in names:
            return False
        words = _words(dish["name"])
        return not any(words <= item for item in items_words)

    def of(self, reviews: list[Review]) -> dict[str, Named]:
        spellings: dict[str, Counter[str]] = defaultdict(Counter)
        for review in sorted(reviews, key=lambda review: review.number):
            for mention in review.mentions:
                written = review.text[slice(*mention.span)]
                spellings[mention.dish][" ".join(written.lower().split())] += 1
        return {name: self._named(name, counts) for name, counts in sorted(spellings.items())}

    def _named(self, name: str, spellings: Counter[str]) -> Named:
        [(kind, _)] = self._kinds[name].most_common(1)
        return Named(_family(name), kind, spellings, " " not in name and name not in self._known)


def _is_restaurant(dish: Dish, text: str, restaurant: str | None) -> bool:
    """`extract` may have run without --by."""
    if not restaurant or not dish["name"] or dish["menu_item"]:
        return False
    return is_own_name(restaurant, text, dish["start"], dish["end"])


def _family(name: str) -> str:
    """The furthest parent in the name. Garlic naan is filed as naan, but not as bread.

    Dishes that share only an ingredient, as those of chicken do, are no family.
    """
    heads = (parent for parent in reversed(family(name)) if _words(parent) <= _words(name))
    return next((head for head in heads if describe(head).kind != "ingredient"), name)


@lru_cache(100_000)
def _item_names(item: str) -> tuple[list[str], set[str]]:
    name = describe(item).name
    return [name, *family(name)], _words(item) | _words(name)


@lru_cache(100_000)
def _words(name: str) -> set[str]:
    return set(map(search_key, name.split()))
