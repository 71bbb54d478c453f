"""Where the sets of opinions lie. It imports no spaCy, so a finished step skips itself quickly."""

from pathlib import Path

LABELS = Path("assets/labels")
WRITTEN = {name: LABELS / f"{name}.jsonl" for name in ("written", "written-short")}
# Where there are labelled real reviews, more written ones would only add time.
MORE_WRITTEN = {"written-more": LABELS / "written-more.jsonl"}
STAND_OFF = {
    "reviews-train": LABELS / "reviews-train.jsonl",
    "reviews-dev": LABELS / "reviews-dev.jsonl",
    "passages-train": LABELS / "passages.jsonl",
    "yardstick-dev": LABELS / "yardstick-dev.jsonl",
    "yardstick-test": LABELS / "yardstick-test.jsonl",
}
# The sets in which every dish is marked.
BY_GUIDELINE = ("reviews", "passages", "yardstick", *WRITTEN, *MORE_WRITTEN)
SPLITS = ("train", "dev", "test")

# The rest are in the folder of data. A sentence that two sets have goes to the first.
PUBLIC = {
    "semeval": [
        "sentiment/semeval2014-restaurants/Restaurants_Train_v2.xml",
        "sentiment/semeval2014-restaurants/Restaurants_Test_Gold.xml",
        *(f"sentiment/asote-v2/rest14/{split}.txt" for split in SPLITS),
    ],
    "rest16": [f"sentiment/asote-v2/rest16/{split}.txt" for split in SPLITS],
    "mams": [f"sentiment/mams-atsa/{split}.xml" for split in ("train", "val", "test")],
    "memd": [f"sentiment/memd-restaurant/{split.title()}.json" for split in SPLITS],
}
# Read only for the reviews of the yardstick.
SCORED_REVIEWS = ("zomato-hyderabad", "zomato-us", "yelp-sample/current", "yelp-sample/more")
MADISON = "dishes-yelp-madison/dev_set.jsonl"


def opinion_files(sets: str, data: Path) -> list[Path]:
    """The files and folders that a value of the variable `opinions` reads."""
    if sets != "all":
        return [*(WRITTEN | MORE_WRITTEN).values()] if sets == "written" else []
    names = [*(name for names in PUBLIC.values() for name in names), *SCORED_REVIEWS, MADISON]
    return [*WRITTEN.values(), *STAND_OFF.values(), *(data / name for name in names)]
