"""The sets of opinions, each as Docs by the name `SET-SPLIT`. docs/data.md describes them."""

from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path

from spacy.tokens import Doc

from ...corpus.aspects import FOOD
from ...corpus.conversion import Conversion
from ...corpus.convert import convert
from ...corpus.gold import get_targets, set_targets
from ...corpus.labels import find_reviews, read_labels, review_hash
from ...corpus.overlap import letters
from ...corpus.reviews import ReviewSource
from ...errors import InputError
from .files import MADISON, PUBLIC, SCORED_REVIEWS, SPLITS, STAND_OFF
from .merge import with_opinions

Sets = dict[str, list[Doc]]


def is_held_out(written: Doc) -> bool:
    """A tenth of the written reviews. Each one's own hash decides, so more may be added."""
    return int(review_hash(written.text), 16) % 10 == 0


def written_sets(files: Mapping[str, Path], *, hold_out: bool) -> Sets:
    sets: Sets = {}
    for name, path in files.items():
        for doc in _labelled(path, {}):
            split = "dev" if hold_out and is_held_out(doc) else "train"
            sets.setdefault(f"{name}-{split}", []).append(doc)
    return sets


def stand_off_sets(data: Path, reviews: Path | None) -> Sets:
    texts = chain(ReviewSource(reviews).texts() if reviews else (), _scored_reviews(data))
    found = find_reviews(STAND_OFF.values(), texts)
    return {name: _labelled(path, found) for name, path in STAND_OFF.items()}


def public_sets(data: Path) -> Sets:
    sets: Sets = {}
    for name, files in PUBLIC.items():
        if absent := [data / file for file in files if not (data / file).exists()]:
            print(f"Left out the set {name}, as there is no {absent[0]}")
            continue
        read = [convert(data / file).docs for file in files]
        if name == "semeval":
            sets |= _semeval(*read)
        else:
            sets |= {f"{name}-{split}": docs for split, docs in zip(SPLITS, read, strict=True)}
    for doc in sets.get("memd-dev", []) + sets.get("memd-test", []):
        food = {entity.start_char for entity in doc.ents if entity.label_ == FOOD}
        set_targets(doc, [target for target in get_targets(doc) if target.start in food])
    # Their targets are not dishes, and they do not mark every dish.
    for doc in chain.from_iterable(sets.values()):
        doc.set_ents([], default="missing")
    return sets


def madison_texts(data: Path) -> Iterator[str]:
    return ReviewSource(data / MADISON).texts() if (data / MADISON).exists() else iter(())


def _labelled(path: Path, reviews: dict[str, str]) -> list[Doc]:
    read_labels(path, reviews, conversion := Conversion("MENU"))
    if missing := sum(map(len, conversion.left_out.values())):
        print(f"Left out {missing:,} texts of {path}, whose reviews were not found")
    return conversion.docs


def _scored_reviews(data: Path) -> Iterator[str]:
    """Nothing is trained on these, so a fault in them stops no run."""
    for path in filter(Path.exists, (data / name for name in SCORED_REVIEWS)):
        try:
            yield from ReviewSource(path).texts()
        except InputError as error:
            print(f"Left out the rest of {error}")


def _semeval(train: list[Doc], test: list[Doc], *asote: list[Doc]) -> Sets:
    """SemEval has no dev set, so it takes ASOTE's."""
    marked = {letters(doc.text): doc for docs in asote for doc in docs}
    dev = {letters(doc.text) for doc in asote[SPLITS.index("dev")]}
    sets: Sets = {"semeval-train": [], "semeval-dev": [], "semeval-test": test}

    def merged(doc: Doc) -> Doc:
        return with_opinions(doc, marked[key]) if (key := letters(doc.text)) in marked else doc

    for doc in train:
        sets["semeval-dev" if letters(doc.text) in dev else "semeval-train"].append(merged(doc))
    return sets | {"asote-test": list(map(merged, test))}
