"""Giving each sentence its set.

Each group has a place from 0 to 1. Test takes the lowest places, dev the next and train the rest,
so new text moves no old text. A boundary shifts only to bring a set near its share, and as dev
lies between, that does not move test into train.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from spacy.tokens import Doc

from ...errors import InputError
from .groups import Group, Sentence, make_groups
from .repeats import text_key

# A longer document is many reviews. It is always parted, so its text stays put as others join.
_LONGEST_WHOLE = 100
_TOLERANCE = 0.05
_FEW_COPIES = 5


@dataclass(frozen=True, kw_only=True)
class Settings:
    dev: float
    test: float
    seed: int

    def __post_init__(self) -> None:
        if not self.dev + self.test < 1:
            share = self.dev + self.test
            raise InputError(f"dev and test would take {share:.0%}, leaving nothing to train on")

    @property
    def held_out(self) -> dict[str, float]:
        return ({"test": self.test} if self.test else {}) | {"dev": self.dev}

    def tolerance(self, share: float) -> float:
        return min(_TOLERANCE, share / 2, (1 - self.dev - self.test) / 4)


def assign(documents: list[list[Doc]], settings: Settings, homes: Mapping[str, str]) -> list[str]:
    """The set of each sentence. Each set gets an entity, and what has a home stays there."""
    keyed = [[Sentence(text_key(doc), bool(doc.ents)) for doc in docs] for docs in documents]
    sentences = [sentence for document in keyed for sentence in document]
    needed = len(settings.held_out) + 1
    if (found := len({key for key, has_entity in sentences if has_entity})) < needed:
        raise InputError(f"a split needs entities in {needed} different sentences, found {found}")
    slack = len(sentences) * settings.tolerance(min(settings.held_out.values()))
    commonest = max(_FEW_COPIES, slack)
    # A boundary can always be put within the slack, between groups of up to twice its size.
    for longest in (_LONGEST_WHOLE, min(_LONGEST_WHOLE, int(2 * slack)), 1):
        groups = make_groups(
            keyed, longest=longest, commonest=commonest, seed=settings.seed, homes=homes
        )
        sets = _cut(groups, settings)
        if _share_entities(sets) and _is_near(sets, settings):
            break
    names = {key: name for name in sets for group in sets[name] for key, _ in group.sentences}
    return [names[sentence.key] for sentence in sentences]


def _cut(groups: list[Group], settings: Settings) -> dict[str, list[Group]]:
    sets = {name: [g for g in groups if g.home == name] for name in (*settings.held_out, "train")}
    free = [group for group in groups if group.home is None]
    total, boundary = sum(map(len, groups)), 0.0
    for name, share in settings.held_out.items():
        boundary += share
        below = sum(group.place < boundary for group in free)
        sizes = accumulate(map(len, free), initial=sum(map(len, sets[name])))
        _, _, count = min(
            (_beyond(size, total, share, settings), abs(count - below), count)
            for count, size in enumerate(sizes)
        )
        sets[name] += free[:count]
        free = free[count:]
    sets["train"] += free
    return sets


def _is_near(sets: dict[str, list[Group]], settings: Settings) -> bool:
    sizes = {name: sum(map(len, groups)) for name, groups in sets.items()}
    total, shares = sum(sizes.values()), settings.held_out
    return not any(_beyond(sizes[name], total, shares[name], settings) for name in shares)


def _beyond(size: int, total: int, share: float, settings: Settings) -> float:
    """By how many sentences a set of this size is outside its tolerance."""
    return max(0, round(abs(size - total * share) - total * settings.tolerance(share), 6))


def _share_entities(sets: dict[str, list[Group]]) -> bool:
    """Give a set with no entity a group from a set that has some to spare. False if none has."""
    for name, groups in sets.items():
        if not any(group.has_entity for group in groups):
            others = {other: [g for g in sets[other] if g.has_entity] for other in sets}
            spare = [(other, g) for other, some in others.items() if len(some) > 1 for g in some]
            if not spare:
                return False
            giver, gift = min(spare, key=lambda s: (s[1].home is not None, s[0] != "train"))
            sets[giver].remove(gift)
            sets[name].append(gift)
    return True
