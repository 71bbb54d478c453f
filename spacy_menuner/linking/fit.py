"""How well a mention fits one item of a menu."""

from enum import IntEnum

from .shape import Shape, Terms, terms_of


class Fit(IntEnum):
    """From the best."""

    SAME = 0
    SHORTER = 1  # it leaves out mere ornament: chicken tikka, Highway Chicken Tikka
    LONGER = 2  # it adds a word that is no food: Hyderabadi chicken biryani, Chicken Biryani
    VAGUER = 3  # it leaves out what tells sorts apart: brownie, Walnut Brownie
    LOOSER = 4  # it also adds to the name: lamb seekh kebab, Mutton Peshwari Seekh
    FORMLESS = 5  # it leaves out what sort of dish it is: ajwaini fish, Ajwaini Fish Tikka


def fit(mention: Shape, item: Shape) -> Fit | None:
    """None if they are different dishes."""
    shared = mention.main & item.main
    extra = mention.main - shared - item.light - item.sides - item.implied
    missing = item.main - shared - mention.light - mention.sides
    if not shared or _proteins_differ(mention, item):
        return None
    if extra and not _may_add(extra, mention, item, len(shared), bool(missing)):
        return None
    if not missing:
        return Fit.LONGER if extra else Fit.SAME
    if _is_other_form(mention, item, shared):
        return None
    form = item.form
    if form and form.term in missing - mention.implied and (form is item.last or not mention.form):
        return Fit.FORMLESS if _may_drop_form(mention, item) else None
    if not mention.main <= item.main | item.light:
        return Fit.LOOSER
    return Fit.VAGUER if (missing & item.sorts) - mention.implied else Fit.SHORTER


def _proteins_differ(mention: Shape, item: Shape) -> bool:
    others = mention.proteins - item.proteins - item.sides
    if others == terms_of("veg"):
        return item.has_meat
    if others == terms_of("non-veg"):
        return bool(item.proteins) and not item.has_meat
    return bool(others and item.proteins and not others <= item.implied)


def _may_add(extra: Terms, mention: Shape, item: Shape, shared: int, is_short: bool) -> bool:
    """The more words they share, the likelier that one more only describes the same dish."""
    if len(extra) > 2 or (mention.form and mention.form.term in extra):
        return False
    # After an ingredient, a last word names the dish: chilli paneer cigar.
    if mention.last and mention.last.term in extra and item.last is not item.form:
        return False
    if (extra & mention.foods) - mention.proteins:
        return shared >= 3 and not is_short
    return shared >= (3 if is_short else 2)


def _is_other_form(mention: Shape, item: Shape, shared: Terms) -> bool:
    """What the mention ends in must be in the item itself, not beside it or in its family."""
    last = mention.last
    return bool(last and last.term not in shared and len(shared) < 2 and mention.foods >= shared)


def _may_drop_form(mention: Shape, item: Shape) -> bool:
    """Butter chicken is a dish of its own, and no Butter Chicken Pizza."""
    if not mention.last or not item.form or item.form.role == "bundle":
        return False
    if item.form.role == "cooking":
        return not mention.form or mention.form.role == "cooking" or len(mention.main) > 1
    if len(mention.main) == 1:
        return not mention.foods
    return not mention.stands_alone
