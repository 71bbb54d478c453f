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
# In a shorter word, another vowel makes another word: cake, coke.
_MIN_FUZZY_LENGTH = 5
_FIRST_SYLLABLE = re.compile(r"[^aeiou]*(?P<vowel>[aeiou]+)(.)(?P<doubled>\2?)")


def group_variants(counts: Mapping[str, int]) -> dict[str, str]:
    """For each name, a key that it shares with its variants."""
    keys = {name: "".join(map(_sound, _words(name))) or name for name in counts}
    totals: Counter[str] = Counter()
    commonest: dict[str, str] = {}
    for name in sorted(counts, key=lambda name: (-counts[name], name)):
        totals[keys[name]] += counts[name]
        commonest.setdefault(keys[name], name)

    def is_variant(key: str, other: str) -> bool:
        return _differ_in_a_vowel(key, other) and not _are_other_words(
            commonest[key], commonest[other]
        )

    # A rarer spelling joins a commoner one directly, so that no chain of small changes forms.
    leaders: dict[str, list[str]] = defaultdict(list)
    leader_of = {}
    for key in sorted(totals, key=lambda key: (-totals[key], key)):
        alike = leaders[key[:1] + re.sub("[aeiou]", "", key) + key[-1:]]
        leader_of[key] = next((other for other in alike if is_variant(key, other)), key)
        if leader_of[key] == key:
            alike.append(key)
    return {name: leader_of[key] for name, key in keys.items()}


def _words(name: str) -> list[str]:
    text = unicodedata.normalize("NFKD", name.casefold()).replace("&", " and ")
    text = re.sub("[\u0300-\u036f'’]", "", text)
    return re.findall(r"[^\s!-/:-@\[-`{-~]+", text)


def _sound(word: str) -> str:
    for pattern, replacement in _SOUNDS:
        word = pattern.sub(replacement, word)
    return word


def _differ_in_a_vowel(key: str, other: str) -> bool:
    """They have the same consonants."""
    if OSA.distance(key, other) > 1:
        return False
    (change, *others) = Levenshtein.editops(key, other)
    if others or change.tag != "replace":
        return True
    return "".join(sorted(key[change.src_pos] + other[change.dest_pos])) in _NEAR_VOWELS


def _are_other_words(name: str, other: str) -> bool:
    """By the words that differ, however long the rest of the name is."""
    ours, theirs = ({_sound(word): word for word in _words(each)} for each in (name, other))
    changed = {sound: (ours | theirs)[sound] for sound in ours.keys() ^ theirs.keys()}
    if any(len(sound) < _MIN_FUZZY_LENGTH for sound in changed):
        return True
    # A doubled consonant shortens the vowel before it, so paper and pepper sound quite unlike.
    starts = [start for word in changed.values() if (start := _FIRST_SYLLABLE.match(word))]
    vowels = {start["vowel"] for start in starts}
    return len(vowels) > 1 and len({bool(start["doubled"]) for start in starts}) > 1
