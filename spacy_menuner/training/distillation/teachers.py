"""Whatever turns texts into tag probabilities. It need not be fit to serve."""

from collections.abc import Callable, Sequence

import numpy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from ...corpus.sentences import split_sentences
from ...errors import InputError, quote
from ...pipeline.finding import docs_before, find_components
from ...pipeline.menu_sentiment import MenuSentiment
from ...runtime.decoding import TagScores
from ...runtime.marginals import Transitions
from .labelled import set_teaching, set_verdicts, tag_probabilities, taught_labels
from .targets import targets_in

# Its Docs come from `set_teaching`.
Teacher = Callable[[Sequence[str]], list[Doc]]
# Few enough that the judge finds their sentences still encoded.
_JUDGED_TEXTS = 256


def pipeline_teacher(nlp: Language) -> Teacher:
    """The first menu_ner of a pipeline, in float or int8."""
    component = find_components(nlp)[0]

    def teach(texts: Sequence[str]) -> list[Doc]:
        docs = docs_before(component, nlp, texts)
        scores, temperature = component.tag_scores(docs), component.cfg["temperature"]
        tables = scores.probabilities(list(map(len, docs)), temperature)
        answers = zip(docs, tables, scores.entities(temperature), strict=True)
        return [set_teaching(doc, component.labels, table, found) for doc, table, found in answers]

    return teach


def with_opinions(teach: Teacher, judge: MenuSentiment, words: frozenset[str]) -> Teacher:
    """Also say what is said of the entities that it finds, and of these words."""

    def teach_both(texts: Sequence[str]) -> list[Doc]:
        taught = []
        for batch in minibatch(texts, _JUDGED_TEXTS):
            docs = teach(batch)
            targets = [targets_in(doc, words) for doc in docs]
            # The student adds the namesakes' verdicts itself.
            judged = judge.judge(docs, targets, namesakes=False)
            for doc, spans, said in zip(docs, targets, judged, strict=True):
                set_verdicts(doc, spans, said)
            taught += docs
        return taught

    return teach_both


def ensemble(teachers: Sequence[Teacher]) -> Teacher:
    """The mean of their probabilities, and the likeliest legal tags under it."""
    if len(teachers) == 1:
        return teachers[0]
    return lambda texts: [
        _agreed(docs) for docs in zip(*(teach(texts) for teach in teachers), strict=True)
    ]


def _agreed(docs: Sequence[Doc]) -> Doc:
    doc, labels = docs[0], taught_labels(docs[0])
    if len({tuple(token.text for token in other) for other in docs}) > 1:
        raise InputError(f"the teachers split {quote(doc.text)} into different tokens")
    mean = numpy.array([tag_probabilities(other, labels) for other in docs], float).mean(axis=0)
    sentences = list(split_sentences(doc))
    words = mean[[word.i for sentence in sentences for word in sentence]]
    scores = TagScores([sentences], numpy.log(words + 1e-9), Transitions.none(mean.shape[1]))
    return set_teaching(doc, labels, mean, scores.entities()[0])
