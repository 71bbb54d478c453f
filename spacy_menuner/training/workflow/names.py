"""Adding the labelled reviews to what menu_ner learns from, and is chosen on."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from random import Random

from spacy.language import Language
from spacy.tokens import Doc, Span

from ...corpus.conversion import Conversion, describe_docs
from ...corpus.docbin import read_docs, write_docs
from ...corpus.gold import cut
from ...corpus.parts import to_doc, to_parts
from ...corpus.sentences import sents_of
from ...errors import InputError
from ...pipeline.dishes import DISH_LABEL
from ..opinions.files import BY_GUIDELINE


def names_alone(nlp: Language, span: Span) -> Doc:
    return to_doc(nlp, to_parts(cut(span)))


def write_with_reviews(train: Path, dev: Path, opinions: Path, output: Path, sentences: int) -> str:
    """Write a train and a dev set into `output`, and describe the first."""
    nlp = Conversion(DISH_LABEL).nlp

    def labelled(split: str) -> list[Doc]:
        paths = (opinions / f"{name}-{split}.spacy" for name in BY_GUIDELINE)
        return [doc for path in filter(Path.exists, paths) for doc in read_docs(path, nlp.vocab)]

    docs = with_reviews(nlp, read_docs(train, nlp.vocab), labelled("train"), sentences=sentences)
    write_docs(output / "train.spacy", docs)
    reviews = [names_alone(nlp, doc[:]) for doc in labelled("dev")]
    write_docs(output / "dev.spacy", reviews or read_docs(dev, nlp.vocab))
    return describe_docs(docs)


def with_reviews(
    nlp: Language, corpus: list[Doc], reviews: Sequence[Doc], *, sentences: int
) -> list[Doc]:
    """The corpus, then some sentences of the labelled reviews."""
    if others := sorted({e.label_ for doc in corpus for e in doc.ents} - {DISH_LABEL}):
        raise InputError(
            f"the labelled reviews mark only {DISH_LABEL}, but the corpus has {others}; "
            "set the variable review_sentences to 0"
        )
    drawn = sents_of(*Random(0).sample(reviews, len(reviews)))
    return corpus + [names_alone(nlp, sentence) for sentence in islice(drawn, sentences)]
