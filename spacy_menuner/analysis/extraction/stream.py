"""Finding the dishes of any number of reviews in the same memory."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from itertools import compress

from spacy.language import Language
from spacy.tokens import Doc

from ...corpus.cut_words import is_cut_at
from ...corpus.language import is_english
from ...corpus.scraped import Plain, plain_text
from ...runtime.recent import BATCH_TOKENS
from .dishes import LISTS, Dish, dishes_in, readable
from .workers import map_in_workers

# The first words are kept, to fill the tokenizer's cache, which a zone would keep empty.
_KEPT_WORDS = 30_000
# A batch's answers come together. The first are short, for progress to show, and they grow to a
# little less than a component takes at once, which is quicker.
_BATCH_CHARACTERS = 24_000
_MAX_BATCH_CHARACTERS = 4 * BATCH_TOKENS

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
    find = partial(_find, nlp, min_score, any_language or nlp.lang != "en")
    if processes > 1:
        for found in map_in_workers(partial(_listed, find), _batches(pairs), processes):
            yield from found
            on_batch(len(found))
        return
    for batch in _batches(pairs):
        yield from find(batch)
        on_batch(len(batch))


def _batches(pairs: Iterable[Pair]) -> Iterator[list[Pair]]:
    batch, size, done = [], 0, 0
    for pair in pairs:
        batch.append(pair)
        size += len(pair[0]) + 1
        if size >= min(max(_BATCH_CHARACTERS, done // 20), _MAX_BATCH_CHARACTERS):
            yield batch
            batch, size, done = [], 0, done + size
    if batch:
        yield batch


def _listed(find: Callable[[list[Pair]], Iterator[Found]], pairs: list[Pair]) -> list[Found]:
    return list(find(pairs))


def _find(
    nlp: Language, min_score: float, any_language: bool, pairs: list[Pair]
) -> Iterator[Found]:
    plains = [plain_text(readable(text)) for text, _ in pairs]
    wanted = [any_language or is_english(plain.text) for plain in plains]
    reviews = compress(zip(plains, pairs, strict=True), wanted)
    # spaCy keeps every word that it meets, unless it meets it in a memory zone.
    with nlp.memory_zone() if len(nlp.vocab) > _KEPT_WORDS else nullcontext():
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
    for dish in whole if plain.starts != range(len(plain.text)) else ():
        for words in (dish, *(words for key in LISTS for words in dish[key])):
            words["start"], words["end"] = plain.to_source(words["start"], words["end"])
    return whole
