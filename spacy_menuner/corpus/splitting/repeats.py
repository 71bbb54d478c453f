"""Telling when two sentences are the same."""

from collections.abc import Mapping
from itertools import combinations

from spacy.tokens import Doc

from ...errors import quote
from ..text import normalise


def text_key(doc: Doc) -> str:
    """The same for texts that differ only in letter case, spacing or the style of quotes."""
    return normalise(doc.text).casefold().replace(" ", "")


def overlap_warnings(sets: Mapping[str, list[Doc]]) -> list[str]:
    """Of sentences that are in two sets."""
    texts = {name: {text_key(doc): doc.text for doc in docs} for name, docs in sets.items()}
    warnings = []
    for one, other in combinations(texts, 2):
        if shared := [text for key, text in texts[one].items() if key in texts[other]]:
            warnings.append(
                f"Warning: {len(shared):,} sentences are in both {one} and {other}, "
                f"such as {quote(max(shared, key=len))}"
            )
    return warnings
