from pathlib import Path
from typing import Annotated, Any

from typer import Argument

from ...training.opinions.files import MORE_WRITTEN, WRITTEN, opinion_files
from ...training.resumable.inputs import identify
from ..guard import READS, REPLACES
from ..options import GpuId, OpinionSets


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
    from ...corpus.gold import get_targets, has_polarity
    from ...training.opinions import sets as known
    from ...training.opinions.run import write_opinions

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
        files = WRITTEN | MORE_WRITTEN if sets == "written" else WRITTEN
        chosen |= known.written_sets(files, hold_out=sets == "written" or not has_dev)
    for name, docs in write_opinions(chosen, unseen, output).items():
        count = sum(bool(target.polarity) for doc in docs for target in get_targets(doc))
        print(f"{output / name}.spacy: {len(docs):,} texts, {count:,} targets with a polarity")


def evaluate_opinions(
    model: Annotated[str, Argument(), READS],
    corpora: Path,
    output: Annotated[Path, Argument(), REPLACES],
    gpu_id: GpuId = -1,
) -> None:
    """Score sentiment on each dev and test set, and list the dev errors."""
    import srsly

    from ...corpus.writing import replacing
    from ..evaluate import evaluate

    has_sentiment = "menu_sentiment" in srsly.read_json(Path(model, "meta.json"))["pipeline"]
    with replacing(output) as draft:
        draft.mkdir(exist_ok=True)
        for split, errors in {"dev": draft / "dev.html", "test": None}.items():
            # Those of rest16 are largely SemEval's again.
            paths = [p for p in sorted(corpora.glob(f"*-{split}.spacy")) if "rest16" not in p.name]
            if has_sentiment and paths:
                evaluate(model, paths, output=draft / f"{split}.json", errors=errors, gpu_id=gpu_id)


def opinion_inputs(sets: str, data: str, **_: Any) -> list[str]:
    return list(map(identify, opinion_files(sets, Path(data))))
