"""Several passes over a corpus, each changed in its own way."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from spacy.language import Language
from spacy.tokens import Doc

from ..corpus.parts import to_doc, to_parts
from ..errors import InputError
from .changes import add_typo, change_case, swap_names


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
    """A copy has every sentence with an entity. The others, and the extra ones, take turns."""
    labels = {entity.label_ for doc in corpus for entity in doc.ents}
    names = _names(corpus + extra)
    if not labels:
        raise InputError("the corpus to augment has no entity")
    if foreign := sorted(set(names) - labels):
        raise InputError(f"the extra corpus has the labels {foreign}, not {sorted(labels)}")
    rng = Random(settings.seed)
    groups = [
        ([doc for doc in corpus if doc.ents], 1.0),
        ([doc for doc in corpus if not doc.ents], settings.negatives),
        (extra, settings.extra),
    ]
    for docs, share in groups:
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
