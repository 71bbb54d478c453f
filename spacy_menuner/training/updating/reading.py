"""How `menu_ner` reads some texts, word by word, whatever its gate says."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain

import numpy
from numpy import ndarray
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch
from thinc.api import Model

from ...corpus.sentences import Word, split_sentences
from ...errors import InputError
from ...models.decoders import transitions_of
from ...models.patch import encoder_of
from ...pipeline.allowed import allowed_by_gold
from ...pipeline.finding import docs_before
from ...pipeline.menu_ner import MenuNER
from ...runtime import bio
from ...runtime.decoding import TagScores

_BATCH_SENTENCES = 512


def tagger_of(component: MenuNER) -> Model:
    return next(node for node in component.model.walk() if node.name == "sequence_tagger")


class Reading:
    """Each array has a row for each word of all the texts."""

    def __init__(self, nlp: Language, component: MenuNER, texts: Sequence[str]) -> None:
        tagger = tagger_of(component)
        if not (encoder := encoder_of(tagger)):
            raise InputError(f"{component.name} has no encoder, which `update` needs")
        self.labels = component.labels
        self.docs = docs_before(component, nlp, texts)
        self.by_doc = [list(split_sentences(doc)) for doc in self.docs]
        self.sentences = list(chain.from_iterable(self.by_doc))
        self.words: list[Word] = list(chain.from_iterable(self.sentences))
        self.lengths = [len(sentence) for sentence in self.sentences]
        # The number of each word's sentence.
        self.owners = numpy.arange(len(self.lengths)).repeat(self.lengths)
        vectors = [numpy.empty((0, encoder.get_dim("nO")), numpy.float32)]
        emissions = [numpy.empty((0, bio.count_tags(len(self.labels))), numpy.float32)]
        for batch in minibatch(self.sentences, _BATCH_SENTENCES):
            vectors.append(encoder.predict(batch))
            emissions.append(tagger.predict(batch).dataXd)
        self.vectors, self.emissions = numpy.concatenate(vectors), numpy.concatenate(emissions)
        transitions = transitions_of(tagger.get_ref("decoder"))
        self._scores = TagScores(self.by_doc, self.emissions, transitions)

    @cached_property
    def lower(self) -> list[str]:
        return [word.text.lower() for word in self.words]

    @cached_property
    def probabilities(self) -> ndarray:
        tables = self._scores.probabilities([len(doc) for doc in self.docs])
        return self._by_word(tables, self.emissions[:0]).astype(numpy.float32)

    @cached_property
    def tags(self) -> ndarray:
        """The best path."""
        paths = [numpy.full(len(doc), bio.OUTSIDE) for doc in self.docs]
        for path, entities in zip(paths, self._scores.entities(), strict=True):
            for start, end, label, _ in entities:
                path[start], path[start + 1 : end] = bio.begin(label), bio.inside(label)
        return self._by_word(paths, numpy.empty(0, int))

    def _by_word(self, by_token: Sequence[ndarray], empty: ndarray) -> ndarray:
        tokens = ([word.i for word in chain(*sentences)] for sentences in self.by_doc)
        pairs = zip(by_token, tokens, strict=True)
        return numpy.concatenate([empty, *(rows[words] for rows, words in pairs)])

    def allowed_by(self, references: Sequence[Doc]) -> ndarray:
        """(words, tags), by a gold Doc for each text."""
        tables = [numpy.empty((0, self.emissions.shape[1]), bool)]
        for doc, reference, sentences in zip(self.docs, references, self.by_doc, strict=True):
            biluo = Example(doc, reference).get_aligned_ner()
            tables += [allowed_by_gold(biluo, sentence, self.labels) for sentence in sentences]
        return numpy.concatenate(tables)
