from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import READS, WRITES


def augment(
    corpus: Annotated[Path, Argument(help="The .spacy training corpus.")],
    output: Annotated[Path, Argument(help="The .spacy file to write."), WRITES],
    copies: Annotated[int, Option(min=1, help="Passes over the corpus.")] = 4,
    negatives: Annotated[
        float, Option(min=0, max=1, help="The share of sentences with no word of a name in a pass.")
    ] = 1.0,
    extra: Annotated[
        list[str] | None,
        Option(help="Another .spacy corpus with the same labels. Repeatable."),
        READS,
    ] = None,
    extra_share: Annotated[
        float, Option(min=0, max=1, help="The share of the other corpora in a pass.")
    ] = 1.0,
    swap: Annotated[float, Option(min=0, max=1, help="The chance of other names.")] = 0.3,
    case: Annotated[float, Option(min=0, max=1, help="The chance of another letter case.")] = 0.3,
    typo: Annotated[float, Option(min=0, max=1, help="The chance of a typo in a name.")] = 0.1,
    seed: Annotated[int, Option(min=0, help="Seeds the changes.")] = 0,
) -> None:
    """Write copies of a corpus with other names, other letter case and typos."""
    import spacy

    from ..corpus.conversion import describe_docs
    from ..corpus.docbin import read_docs, write_docs
    from ..corpus.tokenizer import add_review_rules
    from ..training.augmentation.copies import Settings, varied_copies

    nlp = add_review_rules(spacy.blank("en"))
    more = []
    for path in map(Path, filter(None, extra or ())):
        more += read_docs(path, nlp.vocab)
    settings = Settings(
        copies=copies,
        negatives=negatives,
        extra=extra_share,
        swap=swap,
        case=case,
        typo=typo,
        seed=seed,
    )
    docs = list(varied_copies(nlp, read_docs(corpus, nlp.vocab), more, settings))
    write_docs(output, docs)
    print(f"{output}: {describe_docs(docs)}")
