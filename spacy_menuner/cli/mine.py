from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import InputError
from .guard import READS, WRITES
from .options import Column, Exclude, HeldOut, RawReviews, Sheet


def mine(
    reviews: RawReviews,
    corpus: Annotated[Path, Argument(help="The .spacy training corpus.")],
    output: Annotated[Path, Argument(help="The .spacy file to write."), WRITES],
    names: Annotated[str, Option(help="A text file of more names, one a line."), READS] = "",
    label: Annotated[str, Option(help="The label of those names.")] = "MENU",
    sentences: Annotated[int, Option(min=0, help="Keep at most this many sentences.")] = 3000,
    exclude: Exclude = None,
    held_out: HeldOut = "",
    column: Column = None,
    sheet: Sheet = None,
) -> None:
    """Find known names in raw reviews, and write their sentences as partly labelled data."""
    import spacy

    from ..corpus.conversion import describe_docs
    from ..corpus.docbin import check_corpus_name, read_docs, write_docs
    from ..corpus.reviews import ReviewSource
    from ..corpus.tokenizer import add_review_rules
    from ..training.mining.lexicon import Lexicon
    from ..training.mining.names import read_names
    from ..training.mining.run import mine_reviews

    check_corpus_name(output)
    docs = []
    if sentences:
        nlp = add_review_rules(spacy.blank("en"))
        gold = read_docs(corpus, nlp.vocab)
        labels = sorted({entity.label_ for doc in gold for entity in doc.ents})
        listed = dict.fromkeys(read_names(Path(names)), label) if names else {}
        if listed and label not in labels:
            raise InputError(f"{corpus} has the labels {labels}; --label {label} is not one")
        excluded = [doc for path in exclude or () for doc in read_docs(path, nlp.vocab)]
        lexicon = Lexicon(gold, listed)
        source = ReviewSource(reviews, column, sheet, held_out)
        docs = mine_reviews(nlp, source, lexicon, sentences=sentences, excluded=excluded)
    write_docs(output, docs)
    print(f"{output}: {describe_docs(docs)}")
