"""Several passes over a corpus, each changed in its own way."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from spacy.language import Language
from spacy.tokens import Doc

from ...corpus.name_words import NameWords
from ...corpus.parts import to_doc, to_parts
from ...errors import InputError
from .changes import add_typo, change_case, swap_names

# A word that is in a name this often may be mistaken for one elsewhere. "and" is below it.
_MISTAKABLE = 0.1


@dataclass(frozen=True, kw_only=True)
class Settings:
    """All but `copies` and `seed` are shares of the sentences in a copy."""

    copies: int
    negatives: float
    extra: float
    swap: float
    case: float
    typo: float
    seed: int


def varied_copies(
    nlp: Language, corpus: list[Doc], extra: list[Doc], settings: Settings
) -> Iterator[Doc]:
    """A copy has every sentence with a word of a name. The rest, and extra ones, take turns."""
    labels = {entity.label_ for doc in corpus for entity in doc.ents}
    names = _names(corpus + extra)
    if not labels:
        raise InputError("the corpus to augment has no entity")
    if foreign := sorted(set(names) - labels):
        raise InputError(f"the extra corpus has the labels {foreign}, not {sorted(labels)}")
    rng = Random(settings.seed)
    words = NameWords(corpus, _MISTAKABLE)
    hard: list[Doc] = []
    easy: list[Doc] = []
    for doc in corpus:
        (hard if doc.ents or words.find(doc.text) else easy).append(doc)
    for docs, share in [(hard, 1.0), (easy, settings.negatives), (extra, settings.extra)]:
        turns = cycle(rng.sample([to_parts(doc) for doc in docs], len(docs)))
        for parts in islice(turns, round(settings.copies * share * len(docs))):
            if rng.random() < settings.swap:
                parts = swap_names(parts, names, rng)
            if rng.random() < settings.case:
                parts = change_case(parts, rng)
            if rng.random() < settings.typo:
                parts = add_typo(parts, rng)
            yield to_doc(nlp, parts)


def _names(docs: list[Doc]) -> dict[str, list[str]]:
    """Each name once, so that rare ones are swapped in as often as common ones."""
    names = defaultdict(set)
    for doc in docs:
        for entity in doc.ents:
            names[entity.label_].add(entity.text.lower())
    return {label: sorted(texts) for label, texts in names.items()}
