from pathlib import Path
from typing import Annotated, Any

from typer import Argument

from ...training.opinions.files import opinion_files
from ...training.resumable.inputs import identify
from ..guard import READS, REPLACES
from ..options import OpinionSets


def opinions(
    train: Path,
    dev: Path,
    test: Path,
    output: Annotated[Path, Argument(), REPLACES],
    sets: OpinionSets = "none",
    data: str = "",
    reviews: Annotated[str, READS] = "",
) -> None:
    """Gather the corpora of opinions: the recipe's own, if it has polarity, and those of --sets."""
    from ...corpus.conversion import Conversion
    from ...corpus.docbin import read_docs
    from ...corpus.gold import get_targets
    from ...training.opinions import sets as known
    from ...training.opinions.run import has_polarity, write_opinions

    nlp = Conversion("MENU").nlp
    splits = {"train": train, "dev": dev, "test": test}
    own = {name: read_docs(path, nlp.vocab) for name, path in splits.items()}
    chosen = {f"corpus-{name}": list(filter(has_polarity, docs)) for name, docs in own.items()}
    unseen = own["dev"] + own["test"]
    if sets == "all":
        chosen |= known.public_sets(Path(data))
        chosen |= known.stand_off_sets(Path(data), Path(reviews) if reviews else None)
        unseen += map(nlp.make_doc, known.madison_texts(Path(data)))
    if sets != "none":
        has_dev = any(docs for name, docs in chosen.items() if name.endswith("-dev"))
        chosen |= known.written_sets(hold_out=sets == "written" or not has_dev)
    for name, docs in write_opinions(chosen, unseen, output).items():
        count = sum(bool(target.polarity) for doc in docs for target in get_targets(doc))
        print(f"{output / name}.spacy: {len(docs):,} texts, {count:,} targets with a polarity")


def opinion_inputs(sets: str, data: str, **_: Any) -> list[str]:
    return list(map(identify, opinion_files(sets, Path(data))))
