"""Sentences about people, under many names.

Most words that a student has never met are dishes, so it takes a waiter for one too. Its teacher
knows better, but few reviews name anyone, and those few share their names.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from ...corpus.overlap import Overlap
from ...corpus.sentences import sentence_texts

_WORD = re.compile(r"[^\W\d_]+")
# Short ones give more names for the words, and less of the context that gives a name away.
_MAX_WORDS = 20
_MAX_COPIES = 8


def with_other_people(
    reviews: Iterable[str], people: Sequence[str], words: int, excluded: Overlap
) -> Iterator[str]:
    """Copies, up to `words` in all, of the sentences that name one of `people`."""
    if not people:
        return
    names = sorted({word.title() for name in people for word in _WORD.findall(name)})
    known, rng = set(names), Random(0)

    def names_one(text: str) -> bool:
        return not known.isdisjoint(_WORD.findall(text))

    sentences = [
        text
        for review in filter(names_one, reviews)
        for text in filter(names_one, sentence_texts(review))
        if len(text.split()) <= _MAX_WORDS and text not in excluded
    ]
    for text in sentences * _MAX_COPIES:
        if words <= 0:
            return
        words -= len(text.split())
        yield _WORD.sub(lambda word: rng.choice(names) if word[0] in known else word[0], text)
