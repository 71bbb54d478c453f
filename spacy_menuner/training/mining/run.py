"""One mining run, from files of reviews to a partly labelled corpus."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from random import Random

from spacy.language import Language
from spacy.tokens import Doc

from ...corpus.overlap import Overlap
from ...corpus.parts import Part, to_doc
from ...corpus.reviews import ReviewSource
from ...corpus.sentences import sentence_texts
from ..pretraining.store import ReviewStore
from .lexicon import Lexicon

# A longer sentence costs more to train on, and teaches no more about its name.
_MAX_CHARACTERS = 140
_MAX_REVIEWS = 100_000


def mine_reviews(
    nlp: Language,
    reviews: ReviewSource,
    lexicon: Lexicon,
    *,
    sentences: int,
    excluded: Sequence[Doc],
) -> list[Doc]:
    overlap = Overlap(doc.text for doc in excluded)
    with closing(ReviewStore(reviews.texts())) as store:
        ranked = _ranked(islice(store.shuffled(), _MAX_REVIEWS), lexicon, overlap)
        chosen = heapq.nsmallest(sentences, ranked, key=lambda item: item[0])
    return [to_doc(nlp, parts) for _, parts in chosen]


def _ranked(
    reviews: Iterable[str], lexicon: Lexicon, excluded: Overlap
) -> Iterator[tuple[float, list[Part]]]:
    """Among the lowest ranks, a name's sentences grow only as the log of its frequency."""
    rng = Random(0)
    seen: Counter[str] = Counter()
    for review in reviews:
        for sentence in sentence_texts(review):
            parts = lexicon.label(sentence) if len(sentence) <= _MAX_CHARACTERS else []
            names = [part.text.lower() for part in parts if part.label]
            if names and sentence not in excluded:
                seen.update(names)
                yield rng.random() * min(seen[name] for name in names), parts
