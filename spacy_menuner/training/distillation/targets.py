"""What a teacher is asked about in raw text, beyond the dishes that it finds."""

from collections import Counter
from collections.abc import Iterable

from spacy.tokens import Doc, Span

from ...corpus.gold import get_targets

# A word is asked about if a corpus has it as a target this often, and this share of the time.
_MIN_COUNT, _MIN_SHARE = 3, 0.3


def usual_targets(docs: Iterable[Doc]) -> frozenset[str]:
    """Such as "service" and "price". They teach a student many more ways to say an opinion."""
    everywhere: Counter[str] = Counter()
    judged: Counter[str] = Counter()
    for doc in docs:
        text = doc.text
        everywhere.update(token.lower_ for token in doc)
        judged.update(text[t.start : t.end].lower() for t in get_targets(doc) if t.polarity)
    return frozenset(
        word
        for word, count in judged.items()
        if everywhere[word] and count >= max(_MIN_COUNT, _MIN_SHARE * everywhere[word])
    )


def targets_in(doc: Doc, words: frozenset[str]) -> list[Span]:
    others = (doc[t.i : t.i + 1] for t in doc if not t.ent_type and t.lower_ in words)
    return sorted([*doc.ents, *others], key=lambda span: span.start)
