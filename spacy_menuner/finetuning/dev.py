"""What the temporary CRF finds in a dev set: a preview of the pipeline's accuracy."""

from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from ..corpus.sentences import split_sentences
from ..evaluation.scores import Comparison, Mention, mention_of
from .objective import Objective

_BATCH_SENTENCES = 1024


def compare_on(
    references: Sequence[Doc], objective: Objective, nlp: Language, labels: Sequence[str]
) -> list[Comparison]:
    comparisons = [Comparison(doc.text, set(map(mention_of, doc.ents)), {}) for doc in references]
    docs = [nlp.make_doc(doc.text) for doc in references]
    numbered = ((n, words) for n, doc in enumerate(docs) for words in split_sentences(doc))
    for batch in minibatch(numbered, _BATCH_SENTENCES):
        places = [(n, word.i) for n, words in batch for word in words]
        for start, end, label, score in objective.predict([words for _, words in batch]):
            (n, first), (_, last) = places[start], places[end - 1]
            span = docs[n][first : last + 1]
            comparisons[n].found[Mention(span.start_char, span.end_char, labels[label])] = score
    return comparisons
