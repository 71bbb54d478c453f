"""What the spellings of one word have in common, and which slips of the hand leave it the same."""

import re
import unicodedata

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

# By ranges, as accents and Indic vowel signs are no letters to Python.
_LETTERS = "[a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0963\u0970-\u1fff\u3040-\ud7ff]+"
WORD = re.compile(rf"{_LETTERS}(?:['’]{_LETTERS})?|\d+|&")
_PLAIN_WORD = re.compile(rf"{_LETTERS}|[0-9]+")
_MARKS = re.compile("[\u0300-\u036f’‘]")

# Spellings of one sound, in order. They hold for many lines at once.
_SOUNDS = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"s(?<=[a-z]{2}[a-rt-z]s)$", ""),  # plurals
        (r"e(?:(?<=[a-z]{2}[iox]e)|(?<=che|she|sse))$", ""),  # ...es, and what is left of it
        (r"ee|ey$|y(?![aeiou])", "i"),
        ("oo", "u"),
        ("w(?=[aeiou])", "v"),
        ("ph", "f"),
        (r"c(?![chei])|q(?!u)", "k"),
        (r"h(?:(?<=[bdgjkt]h)|(?<=ah)(?![aeiou]))", ""),  # dhal, dahl
        (r"([a-z])\1+", r"\1"),
    )
]
_VOWELS = set("aeiouy")
# Not a-i or a-u, which part pasta from pista and batter from butter.
_NEAR_VOWELS = [set(pair) for pair in ("ae", "ao", "ei", "ou", "iy")]
# The letters that a word needs before a slip is likelier than another word: cake, coke.
_FOR_A_VOWEL, _FOR_A_LOST_LETTER, _FOR_ANY_LETTER, _FOR_TWO_SLIPS = 5, 6, 7, 9


def split_words(text: str) -> list[str]:
    """In lower case, with no accents or punctuation."""
    if not text.isascii():
        text = _MARKS.sub("", unicodedata.normalize("NFKD", text))
    return _PLAIN_WORD.findall(text.casefold().replace("&", " and ").replace("'", ""))


def sounds(words: list[str]) -> list[str]:
    """A key for each word, the same for samosa and samosas, or for dal, daal and dhal."""
    text = "\n".join(words)
    for pattern, replacement in _SOUNDS:
        text = pattern.sub(replacement, text)
    return text.split("\n")


def stem(key: str) -> str:
    """The same for tandoor and tandoori, smoke and smoked, or crisp and crispy."""
    if len(key) > 5 and key.endswith("ed"):
        key = key[:-2]
    return key[:-1] if len(key) > 4 and key[-1] in "ei" else key


def slips_for(key: str, choices: list[str]) -> list[str]:
    """Those of the choices that `key` may be a slip for, the nearest first."""
    if len(key) < _FOR_A_VOWEL - 1:
        return []
    most = 2 if len(key) >= _FOR_TWO_SLIPS else 1
    near = process.extract(key, choices, scorer=OSA.distance, score_cutoff=most, limit=None)
    return [choice for choice, *_ in near if _is_slip(key, choice)]


def _is_slip(key: str, meant: str) -> bool:
    """The longer the word, the more may go wrong in it."""
    length = max(len(key), len(meant))
    if length < _FOR_A_VOWEL or key[0] != meant[0] or not key.isalpha():
        return False
    if (distance := OSA.distance(key, meant)) != 1:
        return distance == 2 and min(len(key), len(meant)) >= _FOR_TWO_SLIPS
    change, *swapped = Levenshtein.editops(key, meant)
    if swapped or length >= _FOR_ANY_LETTER:
        return True
    if change.tag == "replace":
        # A last vowel tells many words apart: pasta, paste.
        is_inside = change.src_pos < length - 1
        return is_inside and {key[change.src_pos], meant[change.dest_pos]} in _NEAR_VOWELS
    if change.tag == "delete":
        return key[change.src_pos] in _VOWELS and length > _FOR_A_VOWEL
    is_inner_vowel = meant[change.dest_pos] in _VOWELS and change.dest_pos < length - 1
    return is_inner_vowel or length >= _FOR_A_LOST_LETTER
