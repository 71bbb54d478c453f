"""Splitting one set of annotations into train, dev and test."""

import random
from collections.abc import Mapping
from itertools import combinations

from spacy.tokens import Doc

from ..errors import InputError, quote


def split(
    documents: list[list[Doc]], *, dev: float, test: float, seed: int
) -> dict[str, list[Doc]]:
    """No document is parted, and each set gets at least one that has an entity."""
    if dev + test >= 1:
        raise InputError(f"dev and test would take {dev + test:.0%}, leaving nothing to train on")
    shuffled = random.Random(seed).sample(documents, len(documents))
    shares = {"train": 1 - dev - test, "dev": dev} | ({"test": test} if test else {})
    firsts = [document for document in shuffled if has_entity(document)][: len(shares)]
    if len(firsts) < len(shares):
        raise InputError(
            f"a split needs entities in {len(shares)} sentences or more, found {len(firsts)}"
        )
    sets = {name: list(first) for name, first in zip(shares, firsts, strict=True)}
    for document in shuffled:
        if not any(document is first for first in firsts):
            neediest = min(sets, key=lambda name: (len(sets[name]) + len(document)) / shares[name])
            sets[neediest] += document
    return sets


def has_entity(docs: list[Doc]) -> bool:
    return any(doc.ents for doc in docs)


def overlap_warnings(sets: Mapping[str, list[Doc]]) -> list[str]:
    """Of sentences that are in two sets, apart from letter case and spacing."""
    texts = {
        name: {"".join(doc.text.casefold().split()): doc.text for doc in docs}
        for name, docs in sets.items()
    }
    warnings = []
    for one, other in combinations(texts, 2):
        if shared := [text for key, text in texts[one].items() if key in texts[other]]:
            warnings.append(
                f"Warning: {len(shared):,} sentences are in both {one} and {other}, "
                f"such as {quote(max(shared, key=len))}"
            )
    return warnings
