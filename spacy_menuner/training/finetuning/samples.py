"""Labelled sentences as word pieces, in batches of similar length."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ...corpus.sentences import Sentence, split_sentences
from ...pipeline.allowed import allowed_by_gold
from ...runtime.batching import batch_by_length
from ...runtime.pieces import PieceSplitter
from ..distillation.labelled import tag_probabilities


class Sample(NamedTuple):
    words: Sentence
    # (words, tags): which tags the gold labels allow, or a teacher's probability of each.
    target: numpy.ndarray

    @property
    def is_gold(self) -> bool:
        return self.target.dtype == bool


def read_samples(nlp: Language, docs: Iterable[Doc], labels: Sequence[str]) -> Iterator[Sample]:
    """From the raw text, as the component will meet it."""
    for reference in docs:
        if (probabilities := tag_probabilities(reference, labels)) is not None:
            for words in split_sentences(reference):
                yield Sample(words, probabilities[[word.i for word in words]])
            continue
        example = Example(nlp.make_doc(reference.text), reference)
        biluo = example.get_aligned_ner()
        for words in split_sentences(example.predicted):
            yield Sample(words, allowed_by_gold(biluo, words, labels))


def shuffled_batches(
    samples: list[Sample], splitter: PieceSplitter, *, epochs: int, batch_pieces: int, seed: int
) -> list[list[Sample]]:
    rng = Random(seed)
    batches = []
    for _ in range(epochs):
        order = rng.sample(samples, len(samples))
        lengths = [splitter.count(sample.words) for sample in order]
        epoch = [[order[i] for i in batch] for batch in batch_by_length(lengths, batch_pieces)]
        batches += rng.sample(epoch, len(epoch))
    return batches
