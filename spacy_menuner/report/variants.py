"""Grouping the ways that one dish is written: samosa, Samosas; biryani, biriyani."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping

from rapidfuzz.distance import OSA, Levenshtein

# Spellings of one sound, in order.
_SOUNDS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=[a-z]{3})s$", ""),  # plurals
        (r"(?<=[a-z]{2}[iosx]|[a-z][cs]h)e$", ""),  # ...es, and what is left of it
        ("ee", "i"),
        ("oo", "u"),
        ("y", "i"),
        ("ck", "k"),
        (r"(?<=[bdgjkt])h|(?<=a)h(?![aeiou])", ""),  # dhal, dahl
        (r"([a-z])\1+", r"\1"),
    )
]
# Not a-i or a-u, which part pasta from pista and batter from butter.
_NEAR_VOWELS = {"ae", "ao", "ei", "ou"}
_MIN_FUZZY_LENGTH = 5


def group_variants(counts: Mapping[str, int]) -> dict[str, str]:
    """For each name, a key that it shares with its variants."""
    keys = {name: _key(name) for name in counts}
    totals: Counter[str] = Counter()
    for name, key in keys.items():
        totals[key] += counts[name]
    # A rarer spelling joins a commoner one directly, so that no chain of small changes forms.
    leaders: dict[str, list[str]] = defaultdict(list)
    leader_of = {}
    for key in sorted(totals, key=lambda key: (-totals[key], key)):
        alike = leaders[key[:1] + re.sub("[aeiou]", "", key) + key[-1:]]
        leader_of[key] = next((other for other in alike if _is_variant(key, other)), key)
        if leader_of[key] == key:
            alike.append(key)
    return {name: leader_of[key] for name, key in keys.items()}


def _key(name: str) -> str:
    text = unicodedata.normalize("NFKD", name.casefold()).replace("&", " and ")
    text = re.sub("[\u0300-\u036f'’]", "", text)
    words = []
    for word in re.findall(r"[^\s!-/:-@\[-`{-~]+", text):
        for pattern, replacement in _SOUNDS:
            word = pattern.sub(replacement, word)
        words.append(word)
    return "".join(words) or name


def _is_variant(key: str, other: str) -> bool:
    """They have the same consonants, and differ in one vowel."""
    if min(len(key), len(other)) < _MIN_FUZZY_LENGTH or OSA.distance(key, other) > 1:
        return False
    (change, *others) = Levenshtein.editops(key, other)
    if others or change.tag != "replace":
        return True
    return "".join(sorted(key[change.src_pos] + other[change.dest_pos])) in _NEAR_VOWELS
