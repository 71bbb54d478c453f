"""Sentences that go to a set together, in an order that their own words decide."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple

# A document is known by its opening, so that adding to its end does not move it.
_OPENING = 3


class Sentence(NamedTuple):
    key: str  # the same for repeats
    has_entity: bool


@dataclass
class Group:
    # From 0 to 1, or beyond for what should be held out last.
    place: float
    # The set that an earlier split gave it.
    home: str | None
    sentences: list[Sentence] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.sentences)

    @property
    def has_entity(self) -> bool:
        return any(sentence.has_entity for sentence in self.sentences)


def make_groups(
    documents: list[list[Sentence]],
    *,
    longest: int,
    commonest: float,
    seed: int,
    homes: Mapping[str, str],
) -> list[Group]:
    """A group for each document, or for each sentence of one that is over `longest`.

    A repeat joins the first of its groups. Chaining them instead would make one group of all
    the reviews that say "Great food!". A sentence with over `commonest` copies would swamp a
    held-out set, so it comes last.
    """
    places: dict[str, float] = {}
    for document in documents:
        for part in [document] if len(document) <= longest else [[one] for one in document]:
            place = _place(part, seed)
            for key, _ in part:
                places[key] = min(place, places.get(key, place))
    sentences = [sentence for document in documents for sentence in document]
    copies = Counter(sentence.key for sentence in sentences)
    groups: dict[tuple[float, str | None], Group] = {}
    for sentence in sentences:
        key = sentence.key
        where = places[key] + (copies[key] > commonest), homes.get(key)
        groups.setdefault(where, Group(*where)).sentences.append(sentence)
    return sorted(groups.values(), key=lambda group: group.place)


def _place(sentences: list[Sentence], seed: int) -> float:
    opening = "\n".join([str(seed), *(key for key, _ in sentences[:_OPENING])])
    return int.from_bytes(sha256(opening.encode()).digest()[:6]) / 2**48
