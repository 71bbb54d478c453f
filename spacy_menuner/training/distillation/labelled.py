"""Model-labelled sentences: Docs that hold each word's tag probabilities beside its entities."""

from collections.abc import Sequence

import numpy
from spacy.tokens import Doc, Span

from ...corpus.gold import Extent, Target, set_targets
from ...errors import InputError
from ...runtime import bio
from ...runtime.decoding import Entity
from ...runtime.questions import Verdict

_LABELS = "menuner.labels"
_PROBABILITIES = "menuner.tag_probabilities"
_POLARITIES = "menuner.polarity_probabilities"


def set_teaching(
    doc: Doc, labels: Sequence[str], probabilities: numpy.ndarray, entities: Sequence[Entity]
) -> Doc:
    spans = [Span(doc, start, end, labels[label]) for start, end, label, _ in entities]
    doc.set_ents(spans, default="outside")
    doc.spans.clear()
    doc.user_data = {_LABELS: tuple(labels), _PROBABILITIES: probabilities.astype(numpy.float16)}
    return doc


def set_verdicts(doc: Doc, spans: Sequence[Span], verdicts: Sequence[Verdict]) -> None:
    """As gold layers, with each polarity's probability. Call it after `set_teaching`."""
    targets, rows = [], []
    for span, verdict in zip(spans, verdicts, strict=True):
        if verdict.polarity:
            said = [doc[start:end] for start, end in verdict.opinions]
            opinions = tuple((words.start_char, words.end_char) for words in said)
            targets.append(Target(span.start_char, span.end_char, verdict.polarity, opinions))
            rows.append((span.start_char, span.end_char, *verdict.probabilities))
    set_targets(doc, targets)
    doc.user_data[_POLARITIES] = rows


def polarity_probabilities(doc: Doc) -> dict[Extent, Sequence[float]]:
    """Empty unless a model judged this Doc."""
    return {(start, end): row for start, end, *row in doc.user_data.get(_POLARITIES, ())}


def taught_labels(doc: Doc) -> tuple[str, ...]:
    return tuple(doc.user_data.get(_LABELS, ()))


def tag_probabilities(doc: Doc, labels: Sequence[str]) -> numpy.ndarray | None:
    """(tokens, tags) in the order of `labels`, if a model labelled this Doc."""
    if not (known := taught_labels(doc)):
        return None
    if set(known) != set(labels):
        # A label that the teacher lacks would be taught as O wherever it stands.
        raise InputError(
            f"the teacher's labels are {sorted(known)}, but those to learn are {sorted(labels)}; "
            "use a teacher that was trained on the same labels"
        )
    places = [known.index(label) for label in labels]
    tags = [bio.OUTSIDE, *(tag(place) for place in places for tag in (bio.begin, bio.inside))]
    return doc.user_data[_PROBABILITIES][:, tags]
