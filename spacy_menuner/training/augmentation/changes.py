"""Changes to a labelled text that keep its labels right."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from ...corpus.parts import Part

_LONG_WORD = re.compile(r"[^\W\d_]{5,}")
_WORD_START = re.compile(r"(?<![\w'’])\w")


def swap_names(parts: list[Part], names: Mapping[str, Sequence[str]], rng: Random) -> list[Part]:
    """Give each entity another name of its label, in the letter case that it had."""
    return [
        Part(_cased_like(rng.choice(names[label]), text) if label else text, label)
        for text, label in parts
    ]


def change_case(parts: list[Part], rng: Random) -> list[Part]:
    """All in lower case, all in capitals, or the entities in title case."""
    (style,) = rng.choices(["lower", "upper", "title"], weights=[5, 3, 2])
    if style == "title":
        return [Part(_title(text) if label else text, label) for text, label in parts]
    return [Part(getattr(text, style)(), label) for text, label in parts]


def add_typo(parts: list[Part], rng: Random) -> list[Part]:
    """Drop, swap or double a letter inside one long word of an entity."""
    places = [
        (i, word)
        for i, part in enumerate(parts)
        if part.label
        for word in _LONG_WORD.finditer(part.text)
    ]
    if not places:
        return parts
    i, word = rng.choice(places)
    text, label = parts[i]
    at = rng.randrange(word.start() + 1, word.end() - 1)
    a, b = text[at], text[at + 1]
    typed = text[:at] + rng.choice([b, b + a, a + a + b]) + text[at + 2 :]
    return [*parts[:i], Part(typed, label), *parts[i + 1 :]]


def _cased_like(name: str, model: str) -> str:
    if model.isupper():
        return name.upper()
    if model == _title(model):
        return _title(name)
    return name[:1].upper() + name[1:] if model[0].isupper() else name


def _title(text: str) -> str:
    return _WORD_START.sub(lambda letter: letter[0].upper(), text.lower())
