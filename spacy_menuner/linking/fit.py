"""How well a mention fits one item of a menu."""

from enum import IntEnum

from .shape import Shape, Terms, terms_of
from .vocabulary import vocabulary


class Fit(IntEnum):
    """From the best."""

    SAME = 0
    SHORTER = 1  # it leaves out mere ornament: chicken tikka, Highway Chicken Tikka
    LONGER = 2  # it adds a word that is no food: Hyderabadi chicken biryani, Chicken Biryani
    VAGUER = 3  # it leaves out what tells sorts apart: brownie, Walnut Brownie
    LOOSER = 4  # it also adds to the name: lamb seekh kebab, Mutton Peshwari Seekh
    FORMLESS = 5  # it leaves out what sort of dish it is: ajwaini fish, Ajwaini Fish Tikka


def fit(mention: Shape, item: Shape) -> Fit | None:
    """None if they are different dishes. They share a main word."""
    shared = mention.main & item.main
    extra = mention.main - shared - item.light - item.sides - item.implied
    missing = item.main - shared - mention.light - mention.sides
    if extra and not _may_add(extra, mention, item, shared, missing):
        return None
    if _proteins_differ(mention, item) or _kinds_differ(mention, item):
        return None
    if mention.light and _are_opposites(mention.light - item.light, item.light - mention.light):
        return None
    if not missing:
        return Fit.LONGER if extra else Fit.SAME
    form = item.form.term if item.form else None
    # One food in common is too little, unless it is the sort of dish.
    if len(shared) == 1 < len(mention.main) and shared <= mention.foods - {form}:
        return None
    if form in missing - mention.implied and (item.form is item.last or not mention.has_form):
        return Fit.FORMLESS if _may_drop_form(mention, item, missing) else None
    if not mention.main <= item.main | item.light | item.sides:
        return Fit.LOOSER
    return Fit.VAGUER if (missing & item.sorts) - mention.implied else Fit.SHORTER


def _may_add(extra: Terms, mention: Shape, item: Shape, shared: Terms, missing: Terms) -> bool:
    """The more words they share, the likelier that one more only describes the same dish."""
    if len(shared) < 2 or len(extra) > 2:
        return False
    if _only_says_how_cooked(extra, mention) and not item.form and not missing & item.sorts:
        return True
    if mention.form and mention.form.term in extra:
        return False
    # After an ingredient, a last word names the dish: chilli paneer cigar.
    if mention.last and mention.last.term in extra and item.last is not item.form:
        return False
    if (extra & mention.foods) - mention.proteins:
        return len(shared) > 2 and not missing
    # A word that the catalogue lacks is the house's own, and counts for two.
    return len(shared) > 2 or not missing or any(word.term in shared for word in mention.unknown)


def _only_says_how_cooked(extra: Terms, mention: Shape) -> bool:
    """Grilled lemon chicken is the Lemon Chicken, but lemon chicken tikka is not."""
    if mention.stands_alone or (mention.last and mention.last.term in extra):
        return False
    return all(vocabulary().roles.get(term) == "cooking" for term in extra)


def _proteins_differ(mention: Shape, item: Shape) -> bool:
    if not (others := mention.proteins - item.proteins - item.sides):
        return False
    if others == terms_of("veg"):
        return item.has_meat
    if others == terms_of("non-veg"):
        return bool(item.proteins) and not item.has_meat
    return bool(item.proteins) and not others <= item.implied


def _kinds_differ(mention: Shape, item: Shape) -> bool:
    """Milk chocolate is no Chocolate Milk. Only a name that ends in its form has a sure kind."""
    is_sure = mention.stands_alone and item.form and item.form is item.last
    return bool(is_sure and item.kind not in (mention.kind, "ingredient", None))


def _are_opposites(said: Terms, has: Terms) -> bool:
    return any(
        len(said & pair) == len(has & pair) == 1
        for pair in map(terms_of, ("dry gravy", "hot mild"))
    )


def _may_drop_form(mention: Shape, item: Shape, missing: Terms) -> bool:
    """Butter chicken is a dish of its own, and no Butter Chicken Pizza."""
    if not item.form or item.form.role == "bundle":
        return False
    if len(mention.main) > 1 or mention.light & item.light:
        other_foods = (missing & item.foods) - mention.implied - {item.form.term}
        is_enough = len(other_foods) < len(mention.main) - 1 or not other_foods
        return item.form.role == "cooking" or (is_enough and not mention.stands_alone)
    return not mention.form if item.form.role == "cooking" else not mention.foods
