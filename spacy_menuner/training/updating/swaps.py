"""Putting a corrected name in the place of other sentences' dishes, to learn it in any of them."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy
from numpy import ndarray
from spacy.language import Language

from ...pipeline.menu_ner import MenuNER
from ...runtime import bio
from .names import Marked, Name
from .reading import Reading

_SENTENCES = 6
_CASES = (str, str, str.lower, str.title)
_MAX_WORDS = 14


class Swaps(NamedTuple):
    reading: Reading
    allowed: ndarray  # only the names and the words beside them are known
    # For each word of each name, its row in each of the sentences.
    rows: list[list[int]]


def frames_in(rehearsed: Marked) -> list[tuple[str, str]]:
    """What stands before and after the entity, in short sentences that have one."""
    frames, start = [], 0
    for sentence in rehearsed.reading.sentences:
        (inside,) = rehearsed.tags[start : start + len(sentence)].nonzero()
        is_single = (rehearsed.tags[start + inside] % 2).sum() == 1
        if is_single and 0 < len(sentence) - len(inside) <= _MAX_WORDS:
            words = sentence.spelling
            before, after = "".join(words[: inside[0]]), "".join(words[inside[-1] + 1 :])
            frames.append((f"{before} ".lstrip(), after))
        start += len(sentence)
    return frames


def swapped(
    names: Sequence[Name], frames: list[tuple[str, str]], nlp: Language, component: MenuNER
) -> Swaps:
    texts, made_of = [], []
    for name in names:
        # By the name, so that each trial meets sentences that are encoded already.
        chosen = random.Random(name.text).sample(frames, min(_SENTENCES, len(frames)))
        for n, (before, after) in enumerate(chosen):
            texts.append(before + _CASES[n % len(_CASES)](name.text) + after)
            made_of.append((name, len(before)))
    reading = Reading(nlp, component, texts)
    allowed = numpy.ones(reading.emissions.shape, bool)
    one_of = numpy.eye(len(allowed.T), dtype=numpy.bool_)
    rows: dict[tuple[Name, int], list[int]] = {}
    first = 0
    for doc, sentences, (name, at) in zip(reading.docs, reading.by_doc, made_of, strict=True):
        words = [word for sentence in sentences for word in sentence]
        start = first + sum(doc[word.i].idx < at for word in words)
        stop, last = start + len(name.words), first + len(words)
        # Here it may be cut into other words or sentences.
        if len(sentences) == 1 and tuple(reading.lower[start:stop]) == name.words:
            allowed[max(first, start - 1) : min(last, stop + 1)] = one_of[bio.OUTSIDE]
            allowed[start:stop] = one_of[list(name.tags)]
            for n in range(len(name.words)):
                rows.setdefault((name, n), []).append(start + n)
        first = last
    return Swaps(reading, allowed, list(rows.values()))
