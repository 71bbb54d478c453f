"""Finding the dishes of any number of reviews in the same memory."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from itertools import compress

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from ...corpus.cut_words import is_cut_at
from ...corpus.language import is_english
from ...corpus.scraped import Plain, plain_text
from .dishes import FIELDS, Dish, dishes_in, readable
from .workers import map_in_workers

_CHUNK_REVIEWS = 8192
# The first words are kept, to fill the tokenizer's cache, which a zone would keep empty.
_KEPT_WORDS = 10_000
# A batch's answers come together, so it must be short for progress to show.
_BATCH_CHARACTERS = 24_000

# A review's text, and its restaurant.
Pair = tuple[str, str | None]
# None for a review that is not tagged, as it is not English.
Found = list[Dish] | None


def stream_dishes(
    nlp: Language,
    reviews: Iterable[str | Pair],
    *,
    min_score: float = 0.0,
    any_language: bool = False,
    processes: int = 1,
    on_batch: Callable[[int], None] = lambda reviews: None,
) -> Iterator[Found]:
    """The pipeline reads each text's plain form, and the offsets are those of the text itself."""
    pairs = ((review, None) if isinstance(review, str) else review for review in reviews)
    if processes > 1:
        work = partial(_find_all, nlp, min_score, any_language)
        for found in map_in_workers(work, _batches(pairs), processes):
            yield from found
            on_batch(len(found))
        return
    for chunk in minibatch(pairs, _CHUNK_REVIEWS):
        # spaCy keeps every word that it meets, unless it meets it in a memory zone.
        with nlp.memory_zone() if len(nlp.vocab) > _KEPT_WORDS else nullcontext():
            for batch in _batches(chunk):
                yield from _find(nlp, batch, min_score, any_language or nlp.lang != "en")
                on_batch(len(batch))


def _batches(pairs: Iterable[Pair]) -> Iterator[list[Pair]]:
    batch, size = [], 0
    for pair in pairs:
        batch.append(pair)
        size += len(pair[0]) + 1
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _find_all(
    nlp: Language, min_score: float, any_language: bool, pairs: list[Pair]
) -> list[Found]:
    return list(stream_dishes(nlp, pairs, min_score=min_score, any_language=any_language))


def _find(
    nlp: Language, pairs: list[Pair], min_score: float, any_language: bool
) -> Iterator[Found]:
    plains = [plain_text(readable(text)) for text, _ in pairs]
    wanted = [any_language or is_english(plain.text) for plain in plains]
    reviews = compress(zip(plains, pairs, strict=True), wanted)
    docs = nlp.pipe(_doc(nlp, plain.text, restaurant) for plain, (_, restaurant) in reviews)
    for plain, is_wanted in zip(plains, wanted, strict=True):
        yield _placed(dishes_in(next(docs), min_score), plain) if is_wanted else None


def _doc(nlp: Language, text: str, restaurant: str | None) -> Doc:
    doc = nlp.make_doc(text)
    if restaurant is not None:
        doc._.menu_restaurant = restaurant
    return doc


def _placed(dishes: list[Dish], plain: Plain) -> list[Dish]:
    whole = [dish for dish in dishes if not is_cut_at(plain.text, dish["end"])]
    for dish in whole:
        inner = (words for field in FIELDS if field.kind is list for words in dish[field.key])
        for words in (dish, *inner):
            words["start"], words["end"] = plain.to_source(words["start"], words["end"])
    return whole
