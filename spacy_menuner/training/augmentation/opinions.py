"""Varied copies of texts with opinions. Public sets are single sentences, and reviews are not."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ...corpus.gold import Extent, Target

# Shares of the texts that can be changed in each way.
_PART, _JOIN, _RECASE = 0.3, 0.35, 0.12
_LEADS = (
    "We ordered the {}.",
    "I had the {}.",
    "Got the {}.",
    "Ordered {}.",
    "My friend went for the {}.",
    "We also tried their {}.",
    "Next came the {}.",
    "I asked for {}.",
)
_ARTICLE = re.compile(r"((the|my|our|their) )?", re.IGNORECASE)
_PRONOUNS = {" was ": "It", " is ": "It", " were ": "They", " are ": "They"}
_DEGREE = re.compile(
    r"((very|really|so+|super|extremely|absolutely|incredibly|amazingly|truly|simply|just|quite"
    r"|pretty|totally|most|such an?) +)+(?=\w)(?!(so|ok|okay|right|enough|about)\b)",
    re.IGNORECASE,
)


class Labelled(NamedTuple):
    text: str
    targets: list[Target]
    # Which of the targets are dishes, if all its dishes are among them.
    dishes: tuple[int, ...] | None = None


def without_degree(labelled: Labelled) -> Labelled:
    """Sets disagree on whether "very" is an opinion word. "Too" and "not" always are."""

    def trim(start: int, end: int) -> Extent:
        degree = _DEGREE.match(labelled.text, start, end)
        return degree.end() if degree else start, end

    targets = [
        replace(target, opinions=target.opinions and tuple(trim(*o) for o in target.opinions))
        for target in labelled.targets
    ]
    return labelled._replace(targets=targets)


def varied(texts: Sequence[Labelled], dishes: Collection[str], rng: Random) -> Iterator[Labelled]:
    """Each text once, in a new order. `dishes` are the names that can be ordered, in lower case."""
    waiting = None
    for labelled in rng.sample(texts, len(texts)):
        is_sentence = not re.search(r"[.!?]\s+\S|\n", labelled.text)
        if is_sentence and rng.random() < _PART:
            labelled = parted(labelled, dishes, rng.choice(_LEADS))
        if rng.random() < _RECASE:
            labelled = _recased(labelled, rng)
        if not is_sentence or rng.random() >= _JOIN:
            yield labelled
        elif waiting:
            yield joined(waiting, labelled)
            waiting = None
        else:
            waiting = labelled
    if waiting:
        yield waiting


def parted(labelled: Labelled, dishes: Collection[str], lead: str) -> Labelled:
    """From "The dal was cold." to "We ordered the dal. It was cold.", if the text starts so."""
    if not labelled.targets:
        return labelled
    text, (first, *others), _ = labelled
    name, rest = text[first.start : first.end], text[first.end :]
    pronoun = next((word for verb, word in _PRONOUNS.items() if rest.startswith(verb)), None)
    later = [(target.start, target.end) for target in others]
    later += [words for target in labelled.targets for words in target.opinions or ()]
    if (
        not pronoun
        or not _ARTICLE.fullmatch(text[: first.start])
        or name.lower() not in dishes
        or any(start < first.end for start, _ in later)
    ):
        return labelled
    opening, start = f"{lead.format(name)} {pronoun}", lead.index("{")
    first, *others = _moved(labelled.targets, len(opening) - first.end)
    first = replace(first, start=start, end=start + len(name))
    return Labelled(opening + rest, [first, *others], labelled.dishes)


def joined(first: Labelled, second: Labelled) -> Labelled:
    """A neighbour's opinion of something else must be learned too."""
    opening = first.text + (" " if first.text.endswith((".", "!", "?")) else "\n")
    targets = first.targets + _moved(second.targets, len(opening))
    dishes = None
    if first.dishes is not None and second.dishes is not None:
        dishes = (*first.dishes, *(len(first.targets) + i for i in second.dishes))
    return Labelled(opening + second.text, targets, dishes)


def _recased(labelled: Labelled, rng: Random) -> Labelled:
    text = rng.choice([str.lower, str.lower, str.upper, str.title])(labelled.text)
    return labelled._replace(text=text) if len(text) == len(labelled.text) else labelled


def _moved(targets: list[Target], by: int) -> list[Target]:
    return [
        replace(
            target,
            start=target.start + by,
            end=target.end + by,
            opinions=target.opinions and tuple((a + by, b + by) for a, b in target.opinions),
        )
        for target in targets
    ]
