"""Model-labelled sentences: Docs that hold each word's tag probabilities beside its entities."""

from collections.abc import Iterator, Sequence

import numpy
from spacy.language import Language
from spacy.tokens import Doc

from ..layers import bio
from ..pipeline.finding import docs_before, find_component

_LABELS = "menuner.labels"
_PROBABILITIES = "menuner.tag_probabilities"


def label_sentences(nlp: Language, texts: Sequence[str]) -> Iterator[Doc]:
    component = find_component(nlp)
    docs = docs_before(component, nlp, texts)
    width = bio.count_tags(len(component.labels))
    probabilities = [numpy.zeros((len(doc), width), numpy.float16) for doc in docs]
    entities: list[list] = [[] for _ in docs]
    for batch in component.score_batches(docs):
        for (n, i), row in zip(batch.places, component.marginals(batch), strict=True):
            probabilities[n][i] = row
        for n, entity in component.decode(batch, component.cfg["temperature"]):
            entities[n].append(entity)
    component.set_annotations(docs, entities)
    for doc, rows in zip(docs, probabilities, strict=True):
        doc.user_data = {_LABELS: component.labels, _PROBABILITIES: rows}
        yield doc


def tag_probabilities(doc: Doc, labels: Sequence[str]) -> numpy.ndarray | None:
    """(tokens, tags), if a model labelled this Doc with these labels."""
    if tuple(doc.user_data.get(_LABELS, ())) != tuple(labels):
        return None
    return doc.user_data[_PROBABILITIES]
