"""The sets of opinions, each as Docs by the name `SET-SPLIT`. docs/data.md describes them."""

from collections.abc import Callable, Iterator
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
from .merge import with_opinions

Sets = dict[str, list[Doc]]

LABELS = Path("assets/labels")
_WRITTEN = ("written", "written-short")
_STAND_OFF = {
    "passages-train": "passages",
    "yardstick-dev": "yardstick-dev",
    "yardstick-test": "yardstick-test",
}
_SPLITS = ("train", "dev", "test")
# In the folder of data. These hold reviews of the yardstick, and are never trained on.
_MORE_REVIEWS = ("zomato-hyderabad", "yelp-sample/current")
_MADISON = "dishes-yelp-madison/dev_set.jsonl"


def label_files() -> list[Path]:
    return [LABELS / f"{name}.jsonl" for name in (*_WRITTEN, *_STAND_OFF.values())]


def data_paths(data: Path) -> list[Path]:
    """All that is read in that folder."""
    public = [data / "sentiment" / name for _, names in _PUBLIC.values() for name in names]
    return [*public, *(data / name for name in (*_MORE_REVIEWS, _MADISON))]


def written_sets(*, hold_out: bool) -> Sets:
    """A review's own hash puts it among the tenth that is held out, so it stays there."""
    sets: Sets = {}
    for name in _WRITTEN:
        for doc in convert(LABELS / f"{name}.jsonl").docs:
            is_dev = hold_out and int(review_hash(doc.text), 16) % 10 == 0
            sets.setdefault(f"{name}-{'dev' if is_dev else 'train'}", []).append(doc)
    return sets


def stand_off_sets(data: Path, reviews: list[Path]) -> Sets:
    sources = [*reviews, *(data / name for name in _MORE_REVIEWS if (data / name).exists())]
    paths = {name: LABELS / f"{stem}.jsonl" for name, stem in _STAND_OFF.items()}
    texts = chain.from_iterable(ReviewSource(source).texts() for source in sources)
    found = find_reviews(paths.values(), texts)
    sets = {}
    for name, path in paths.items():
        read_labels(path, found, conversion := Conversion("MENU"))
        sets[name] = conversion.docs
        if missing := sum(map(len, conversion.left_out.values())):
            print(f"{path}: left out {missing:,} texts whose review is not among the raw reviews")
    return sets


def public_sets(data: Path) -> Sets:
    sets: Sets = {}
    for name, (arrange, names) in _PUBLIC.items():
        paths = [data / "sentiment" / name for name in names]
        if absent := [path for path in paths if not path.exists()]:
            print(f"Left out {name}, as there is no {absent[0]}")
        else:
            sets |= arrange(*(convert(path).docs for path in paths))
    # Their targets are not dishes, and they do not mark every dish.
    for doc in chain.from_iterable(sets.values()):
        doc.set_ents([], default="missing")
    return sets


def madison_texts(data: Path) -> Iterator[str]:
    return ReviewSource(data / _MADISON).texts() if (data / _MADISON).exists() else iter(())


def _semeval(train: list[Doc], test: list[Doc], *asote: list[Doc]) -> Sets:
    """SemEval has no dev set, so it takes ASOTE's."""
    marked = {letters(doc.text): doc for docs in asote for doc in docs}
    dev = {letters(doc.text) for doc in asote[1]}
    sets: Sets = {"semeval-train": [], "semeval-dev": [], "semeval-test": test}

    def merged(doc: Doc) -> Doc:
        return with_opinions(doc, marked[key]) if (key := letters(doc.text)) in marked else doc

    for doc in train:
        sets["semeval-dev" if letters(doc.text) in dev else "semeval-train"].append(merged(doc))
    return sets | {"asote-test": list(map(merged, test))}


def _memd(train: list[Doc], dev: list[Doc], test: list[Doc]) -> Sets:
    for doc in dev + test:
        food = {entity.start_char for entity in doc.ents if entity.label_ == FOOD}
        set_targets(doc, [target for target in get_targets(doc) if target.start in food])
    return _splits("memd")(train, dev, test)


def _splits(name: str) -> Callable[..., Sets]:
    return lambda *docs: {f"{name}-{split}": d for split, d in zip(_SPLITS, docs, strict=True)}


# In this order, as a sentence that two sets have goes to the first.
_PUBLIC: dict[str, tuple[Callable[..., Sets], list[str]]] = {
    "SemEval-2014": (
        _semeval,
        [
            "semeval2014-restaurants/Restaurants_Train_v2.xml",
            "semeval2014-restaurants/Restaurants_Test_Gold.xml",
            *(f"asote-v2/rest14/{split}.txt" for split in _SPLITS),
        ],
    ),
    "ASOTE's rest16": (_splits("rest16"), [f"asote-v2/rest16/{split}.txt" for split in _SPLITS]),
    "MAMS": (_splits("mams"), [f"mams-atsa/{split}.xml" for split in ("train", "val", "test")]),
    "MEMD": (_memd, [f"memd-restaurant/{split.title()}.json" for split in _SPLITS]),
}
