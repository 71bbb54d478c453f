"""Choosing among the items that fit a mention. A tie is no item."""

from typing import NamedTuple

from ..corpus.menus.items import Item, bare_name
from .fit import Fit
from .shape import Shape
from .vocabulary import vocabulary
from .words import words_of

# An item that is only this and one word is what that word means alone: Plain Naan.
_DEFAULTS = "plain classic regular"


class Candidate(NamedTuple):
    fit: Fit
    item: Item
    shape: Shape


def choose(mention: Shape, candidates: list[Candidate]) -> Item | None:
    least = min(candidate.fit for candidate in candidates)
    if len(mention.main) == 1:
        best = _for_one_word(mention, candidates)
    elif least is not Fit.SAME and mention.kind is None and not mention.foods:
        # North Shore says no more of North Shore Chicken than of North Shore Burger.
        best = candidates
    else:
        best = [candidate for candidate in candidates if candidate.fit == least]
    if len(best) > 1:
        best = _by_description(mention, best)
    # Sizes of one dish are no tie.
    names = {bare_name(candidate.item.name).casefold() for candidate in best}
    return best[0].item if len(names) == 1 else None


def _for_one_word(mention: Shape, candidates: list[Candidate]) -> list[Candidate]:
    """A bare biryani could be any biryani, and a bare ingredient is seldom an item at all."""
    defaults = {word.term for word in words_of(_DEFAULTS)}
    if plain := [c for c in candidates if c.fit is Fit.SAME and c.shape.light <= defaults]:
        return plain + [
            c for c in candidates if c.fit is Fit.SAME and c.shape.light & mention.light
        ]
    if described := [c for c in candidates if c.shape.light & mention.light]:
        return described
    role = mention.last.role if mention.last else ""
    if role in ("meat", "meatless"):
        return []
    # The salmon may be Salmon Teriyaki, and the asparagus Grilled Asparagus.
    if mention.kind == "ingredient" and role != "rare_meat":
        return candidates if all(_is_only_cooked(mention, c.shape) for c in candidates) else []
    # Thai is a word of many names, and ends none.
    if mention.kind is None and mention.sorts:
        return [c for c in candidates if c.shape.last and c.shape.last.term in mention.main]
    return candidates


def _is_only_cooked(ingredient: Shape, item: Shape) -> bool:
    roles = {vocabulary().roles.get(term) for term in item.main - ingredient.main}
    return roles <= {"cooking"} and not item.stands_alone


def _by_description(mention: Shape, tied: list[Candidate]) -> list[Candidate]:
    """Saying less than an item does counts against it only if the mention names it in full."""
    said = mention.light | mention.sides
    in_full = all(candidate.fit is Fit.SAME for candidate in tied)

    def distance(candidate: Candidate) -> int:
        has = candidate.shape.light | candidate.shape.sides
        return len(said ^ has if in_full and (said or len(mention.main) > 1) else said - has)

    least = min(map(distance, tied))
    return [candidate for candidate in tied if distance(candidate) == least]
