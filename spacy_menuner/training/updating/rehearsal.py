"""Text on which the pipeline should go on answering as it does. It needs no labels."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from spacy.tokens import Doc

from ...analysis.extraction.dishes import readable
from ...corpus.overlap import Overlap
from ...corpus.reviews import ReviewSource
from ...corpus.scraped import plain_text
from ..recipes.project import shipped_files

# About 25,000 words.
CHARACTERS = 130_000
_LONGEST = 3000
# One review in so many is not rehearsed, and shows what has changed.
_CHECKED_EVERY = 5


def rehearsal_texts(own: Iterable[str], corrected: Sequence[Doc]) -> tuple[list[str], list[str]]:
    """Reviews to rehearse, and others to check on. Two thirds may be the user's `own`."""
    # A corrected review would be rehearsed with its mistakes.
    taught = Overlap(doc.text for doc in corrected)
    plain = (plain_text(readable(text[:_LONGEST])).text.strip() for text in own)
    written = ReviewSource(shipped_files()["assets/labels/written.jsonl"]).texts()
    first = _up_to(2 * CHARACTERS // 3, (text for text in plain if text and text not in taught))
    texts = list(_up_to(CHARACTERS, chain(first, (t for t in written if t not in taught))))
    texts = list(dict.fromkeys(texts))
    return [text for i, text in enumerate(texts) if i % _CHECKED_EVERY], texts[::_CHECKED_EVERY]


def _up_to(characters: int, texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        yield text
        if (characters := characters - len(text)) <= 0:
            return
