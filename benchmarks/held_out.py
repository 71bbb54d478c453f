"""Write the hashes of the reviews that no recipe trains on. docs/labels.md says which.

python benchmarks/held_out.py assets/labels/held-out.txt --labelled dev_set.jsonl \
    --yardstick-from reviews/ --whole hyderabad.csv --whole Local.csv
"""

from itertools import chain
from pathlib import Path

import typer

from spacy_menuner.corpus.held_out import hashes
from spacy_menuner.corpus.labels import find_reviews
from spacy_menuner.corpus.reviews import ReviewSource
from spacy_menuner.corpus.writing import write_text
from spacy_menuner.training.opinions.files import LABELS

PATHS = typer.Option([])


def texts(paths: list[Path]) -> list[str]:
    return list(chain.from_iterable(ReviewSource(path).texts() for path in paths))


def main(
    output: Path,
    labelled: list[Path] = PATHS,
    yardstick_from: list[Path] = PATHS,
    whole: list[Path] = PATHS,
) -> None:
    others = texts(whole)
    yardstick = find_reviews(LABELS.glob("yardstick-*.jsonl"), others + texts(yardstick_from))
    # Only the scored reviews are known by their sentences too, which keeps the file small.
    found = [hashes(text) for text in [*yardstick.values(), *texts(labelled)]]
    found += [hashes(text, sentences=False) for text in others]
    lines = sorted(set().union(*found))
    write_text(output, "".join(f"{line}\n" for line in lines))
    print(f"{output}: {len(lines):,} hashes, with {len(yardstick)} reviews of the yardstick")


if __name__ == "__main__":
    typer.run(main)
