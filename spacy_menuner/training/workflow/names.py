"""Adding the labelled reviews to what menu_ner learns from, and is chosen on."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random

from spacy.language import Language
from spacy.tokens import Doc, Span

from ...corpus.conversion import Conversion, describe_docs
from ...corpus.docbin import read_docs, write_docs
from ...corpus.gold import cut
from ...corpus.parts import to_doc, to_parts
from ...corpus.sentences import split_sentences
from ...errors import InputError
from ...pipeline.dishes import DISH_LABEL
from ..opinions.files import BY_GUIDELINE


def sentence_spans_of(docs: Iterable[Doc]) -> Iterator[Span]:
    return (doc[words[0].i : words[-1].i + 1] for doc in docs for words in split_sentences(doc))


def names_alone(nlp: Language, span: Span) -> Doc:
    return to_doc(nlp, to_parts(cut(span)))


def add_reviews(folder: Path, opinions: Path, sentences: int) -> str:
    """Change the train and dev sets in `folder`, and describe the first."""
    nlp = Conversion(DISH_LABEL).nlp

    def labelled(split: str) -> list[Doc]:
        paths = (opinions / f"{name}-{split}.spacy" for name in BY_GUIDELINE)
        return [doc for path in filter(Path.exists, paths) for doc in read_docs(path, nlp.vocab)]

    corpus = read_docs(folder / "train.spacy", nlp.vocab)
    train = with_reviews(nlp, corpus, labelled("train"), sentences=sentences)
    write_docs(folder / "train.spacy", train)
    if dev := labelled("dev"):
        write_docs(folder / "dev.spacy", [names_alone(nlp, doc[:]) for doc in dev])
    return describe_docs(train)


def with_reviews(
    nlp: Language, corpus: list[Doc], reviews: Sequence[Doc], *, sentences: int
) -> list[Doc]:
    """The corpus, then some sentences of the labelled reviews."""
    if others := sorted({e.label_ for doc in corpus for e in doc.ents} - {DISH_LABEL}):
        raise InputError(
            f"the labelled reviews mark only {DISH_LABEL}, but the corpus has {others}; "
            "set the variable review_sentences to 0"
        )
    drawn = sentence_spans_of(Random(0).sample(reviews, len(reviews)))
    return corpus + [names_alone(nlp, sentence) for sentence in islice(drawn, sentences)]
