"""Which corrections are about a name wherever it stands, and not about one sentence."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy
from numpy import ndarray
from spacy.lang.en.stop_words import STOP_WORDS

from ...runtime import bio
from .reading import Reading

UNKNOWN = -1
_LONGEST = 8
# A name must be marked this way so many times as often as in all other ways.
_MAJORITY = 3


class Name(NamedTuple):
    """Some words, and their tags. If all are O, it is no entity."""

    text: str
    words: tuple[str, ...]  # in lower case
    tags: tuple[int, ...]


class Marked:
    """A reading, and a tag for each of its words."""

    def __init__(self, reading: Reading, tags: ndarray) -> None:
        self.reading, self.tags = reading, tags
        self._rows = defaultdict(list)
        for row, word in enumerate(reading.lower):
            self._rows[word].append(row)

    def name_at(self, place: range) -> Name:
        words = self.reading.words[place.start : place.stop]
        text = "".join(" " * word.after_space + word.text for word in words).strip()
        lower = self.reading.lower[place.start : place.stop]
        return Name(text, tuple(lower), tuple(self.tags[place].tolist()))

    def places_of(self, name: Name) -> Iterator[range]:
        """With any tags, but not where it is part of a longer entity."""
        for row in self._rows.get(name.words[0], ()):
            stop = row + len(name.words)
            is_cut = any(_is_inside(tag) for tag in (self.tags[row], *self.tags[stop : stop + 1]))
            if tuple(self.reading.lower[row:stop]) == name.words and not is_cut:
                yield range(row, stop)

    def disputes(self, name: Name) -> list[range]:
        return [place for place in self.places_of(name) if self.name_at(place).tags != name.tags]


def corrected_names(gold: Marked, rehearsed: Marked) -> list[Name]:
    """The most often corrected first.

    One correction does not overrule what the pipeline is used to: it may be a slip, or another
    sense of the word. A label that the pipeline never gives has no habit against it.
    """
    places = defaultdict(list)
    for place in _corrected_places(gold):
        places[gold.name_at(place)[1:]].append(place)
    names = []
    for same in sorted(places.values(), key=len, reverse=True):
        name = gold.name_at(_with_shared_neighbours(same, gold))
        disputed = len(gold.disputes(name))
        agreed = len(list(gold.places_of(name))) - disputed
        is_habit = len(rehearsed.disputes(name)) > 1 and numpy.isin(name.tags, rehearsed.tags).all()
        if agreed >= max(1 + is_habit, _MAJORITY * disputed) and UNKNOWN not in name.tags:
            names.append(name)
    return list({name.words: name for name in names if len(name.words) <= _LONGEST}.values())


def _corrected_places(gold: Marked) -> Iterator[range]:
    """Each covers a gold entity and the found ones that overlap it, or either alone."""
    found = gold.reading.tags
    stretches = numpy.cumsum(~(_is_inside(gold.tags) | _is_inside(found)))
    for _, group in groupby(range(len(found)), stretches.__getitem__):
        rows = list(group)
        if (gold.tags[rows] != found[rows]).any():
            yield range(rows[0], rows[-1] + 1)


def _with_shared_neighbours(places: list[range], gold: Marked) -> range:
    """Two corrections of "Taco" in "Taco Bell" say nothing of tacos."""
    reading = gold.reading

    def is_shared(offset: int) -> bool:
        words = set()
        for place in places:
            row = place.start + offset
            is_near = 0 <= row < len(gold.tags) and gold.tags[row] == bio.OUTSIDE
            if not is_near or reading.owners[row] != reading.owners[place.start]:
                return False
            words.add(reading.lower[row])
        return len(words) == 1 and words.isdisjoint(STOP_WORDS) and words.pop().isalpha()

    first = places[0]
    if len(places) == 1:
        return first
    return range(first.start - is_shared(-1), first.stop + is_shared(len(first)))


def _is_inside(tags: ndarray) -> ndarray:
    return (tags > bio.OUTSIDE) & (tags % 2 == 0)
