"""The dishes and families of some reviews, and those of them to promote or to fix."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .reviews import Named, Review
from .sides import Side
from .tally import Tally, tally

_VERDICTS = {Side.LIKED: ("promote",), Side.DISLIKED: ("fix", "fix or drop")}


class Entry(NamedTuple):
    name: str
    family: str
    tally: Tally
    members: tuple[str, ...] = ()  # of a family
    is_doubtful: bool = False

    @property
    def title(self) -> str:
        return f"{self.name} (all kinds)" if self.members else self.name


class Ranking(NamedTuple):
    dishes: list[Entry]
    families: list[Entry]  # those of which the reviews name several dishes

    def folded(self) -> list[Entry]:
        names = {family.name for family in self.families}
        entries = [*self.families, *(dish for dish in self.dishes if dish.family not in names)]
        return sorted(entries, key=lambda entry: (-entry.tally.reviews, entry.name))

    def picks(self, side: Side) -> list[Entry]:
        """The surest first. A family stands for its dishes only if none is picked by name."""
        dishes, families = (
            [e for e in part if e.tally.verdict in _VERDICTS[side]] for part in self
        )
        picked = {family.name for family in families}
        dishes = [dish for dish in dishes if dish.name not in picked]
        covered = {dish.family for dish in dishes}
        entries = dishes + [family for family in families if family.name not in covered]
        return sorted(entries, key=lambda e: (e.is_doubtful, -e.tally.bound(side), e.name))


def rank(reviews: Sequence[Review], names: Mapping[str, Named], *, ingredients: bool) -> Ranking:
    def is_wanted(dish: str) -> bool:
        return ingredients or names[dish].kind != "ingredient"

    dishes = tally(reviews, lambda mention: mention.dish if is_wanted(mention.dish) else None)
    members = defaultdict(list)
    for dish in dishes:
        members[names[dish].family].append(dish)
    family_of = {dish: name for name, some in members.items() if len(some) > 1 for dish in some}
    families = tally(reviews, lambda mention: family_of.get(mention.dish))
    return Ranking(
        [
            Entry(d, names[d].family, counted, (), names[d].is_doubtful)
            for d, counted in dishes.items()
        ],
        [Entry(name, name, counted, tuple(members[name])) for name, counted in families.items()],
    )
