"""Choosing the reviews whose correction would teach the most."""

import heapq
from collections.abc import Iterable

from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from .dishes import dishes_in, readable


def least_certain(nlp: Language, reviews: Iterable[str], count: int | None) -> list[Doc]:
    """In the order of their lowest score. Reviews with no dish come last."""
    # WebAnno's sentences neither start nor end with whitespace.
    texts = filter(None, (readable(review).strip() for review in reviews))
    docs = tqdm(nlp.pipe(texts), unit=" reviews", mininterval=2)
    return heapq.nsmallest(count, docs, key=_certainty) if count else sorted(docs, key=_certainty)


def _certainty(doc: Doc) -> float:
    return min((dish["score"] for dish in dishes_in(doc)), default=2.0)
