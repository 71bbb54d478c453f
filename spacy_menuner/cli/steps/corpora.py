import shutil
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from ...corpus.writing import replacing
from ...errors import InputError
from ..convert import convert
from ..guard import FILLS, READS, REPLACES, WRITES
from ..options import Annotations, OpinionSets
from ..split import split


def corpus_files(output: Path, **_: Any) -> list[Path]:
    return [output / f"{name}.spacy" for name in ("train", "dev", "test")]


def corpora(
    train: Annotations,
    output: Annotated[Path, Argument(), FILLS],
    dev: Annotated[str, READS] = "",
    test: Annotated[str, READS] = "",
    layer: str = "",
    annotator: str = "",
    unfinished: Literal["true", "false"] = "false",
) -> None:
    """Convert three sets. One that is not named is held out of TRAIN."""
    given = {"layer": layer, "annotator": annotator, "unfinished": unfinished == "true"}
    options: dict[str, Any] = {name: value for name, value in given.items() if value}
    sources = [(Path(name), options) for name in (train, dev, test) if name]
    if dev and not test:
        raise InputError("a dev set is named but no test set; name both, only test, or neither")
    if not dev:
        split(train, output / "sets", **(options | {"test": 0} if test else options))
        sources[:1] = [(path, {}) for path in corpus_files(output / "sets")[: 2 if test else 3]]
    for (source, its_options), target in zip(sources, corpus_files(output), strict=True):
        convert(source, target, **its_options)


def starter(
    train: Path,
    written: Path,
    output: Annotated[Path, Argument(), WRITES],
    exclude: Annotated[list[Path] | None, Option(help="Annotations to leave out.")] = None,
) -> None:
    """Join the starter's training sentences and those of the written reviews."""
    from ...corpus.conversion import describe_docs
    from ...corpus.docbin import write_docs
    from ...training.workflow.starter import starter_corpus

    docs = starter_corpus(train, written, exclude or ())
    write_docs(output, docs)
    print(f"{output}: {describe_docs(docs)}")


def names(
    train: Path,
    dev: Path,
    opinions: Path,
    output: Annotated[Path, Argument(), REPLACES],
    sentences: Annotated[int, Option(min=0, help="Of the labelled reviews in OPINIONS.")] = 0,
) -> None:
    """Write menu_ner's train and dev sets: the corpus's own, or with the labelled reviews."""
    with replacing(output) as draft:
        draft.mkdir(exist_ok=True)
        if sentences:
            from ...training.workflow.names import write_with_reviews

            written = write_with_reviews(train, dev, opinions, draft, sentences)
            print(f"{output / 'train.spacy'}: {written}")
        else:
            shutil.copyfile(train, draft / "train.spacy")
            shutil.copyfile(dev, draft / "dev.spacy")


def copy(source: Path, output: Annotated[Path, Argument(), WRITES]) -> None:
    with replacing(output) as draft:
        shutil.copyfile(source, draft)


def origin(
    train: str,
    output: Annotated[Path, Argument(), WRITES],
    recipe: str = "",
    corpus: str = "",
    terms: str = "",
    data: Annotated[list[str] | None, Option(help="Other data that is learned from.")] = None,
    opinions: OpinionSets = "none",
) -> None:
    """Write down what the corpus is, for each pipeline that learns from it."""
    from ...training.packaging.origin import origin_of_data

    stated = origin_of_data(train, data or [], recipe=recipe, corpus=corpus, terms=terms)
    (stated.with_public_opinions() if opinions == "all" else stated).write(output)
