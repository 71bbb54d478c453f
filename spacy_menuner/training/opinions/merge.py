"""Giving SemEval's sentences the opinion words that ASOTE marked in its own spelling of them."""

from bisect import bisect_left
from dataclasses import replace

from spacy.tokens import Doc

from ...corpus.gold import Extent, get_targets, set_targets


def with_opinions(doc: Doc, marked: Doc) -> Doc:
    """A copy of `doc`. `marked` has the same letters and digits."""
    ours, theirs = ([i for i, c in enumerate(d.text) if c.isalnum()] for d in (doc, marked))

    def moved(extent: Extent) -> Extent | None:
        first, stop = (bisect_left(theirs, edge) for edge in extent)
        return (ours[first], ours[stop - 1] + 1) if first < stop else None

    said = {moved((t.start, t.end)) or (0, 0): t.opinions or () for t in get_targets(marked)}
    targets = []
    for target in get_targets(doc):
        # ASOTE widens a term that is part of a word, such as `sushi` in `sushi-lover`.
        same = [words for (a, b), words in said.items() if a < target.end and target.start < b]
        opinions = tuple(filter(None, map(moved, same[0]))) if same else None
        targets.append(replace(target, opinions=opinions))
    merged = doc.copy()
    set_targets(merged, targets)
    return merged
