"""How often a review's stars give the polarity of its dishes, beside a pipeline.

python benchmarks/stars.py yardstick-test.spacy zomato-hyderabad yelp-sample/current --model NAME

Four stars or more are positive, two or fewer negative, and the rest neutral. A review counts only
if the tables give it one such polarity.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import typer
from spacy.vocab import Vocab

from spacy_menuner.analysis.evaluation.run import evaluate
from spacy_menuner.corpus.docbin import read_docs
from spacy_menuner.corpus.gold import get_targets
from spacy_menuner.corpus.loading import load_pipeline
from spacy_menuner.corpus.ratings import Ratings, find_rating_column
from spacy_menuner.corpus.tables.read import open_table


def main(corpus: Path, tables: list[Path], model: str = "") -> None:
    by_stars = polarity_by_stars(tables)
    docs = [doc for doc in read_docs(corpus, Vocab()) if doc.text.strip() in by_stars]
    gold = [(doc.text, target) for doc in docs for target in get_targets(doc) if target.polarity]
    if not gold:
        raise SystemExit(f"no review of {corpus} has both stars and a dish with a polarity")
    print(f"{len(docs):,} reviews with stars, and {len(gold):,} gold dishes")
    show("always positive", [target.polarity == "positive" for _, target in gold])
    show("the stars", [target.polarity == by_stars[text.strip()] for text, target in gold])
    if model:
        _, given, found = evaluate(load_pipeline(model), docs)
        if not given:
            raise SystemExit(f"{model} has no menu_sentiment")
        show(f"{model}, given the dish", [one.is_right for one in given if one.gold.polarity])
        if found := [one for one in found or () if one.gold.polarity]:
            stars = [one.gold.polarity == by_stars[one.text.strip()] for one in found]
            show("the stars, on the dishes found", stars)
            show(f"{model}, on the dishes found", [one.is_right for one in found])


def polarity_by_stars(tables: Sequence[Path]) -> dict[str, str]:
    """By the review's text, without its outer whitespace."""
    polarities = defaultdict(set)
    for table in tables:
        rows = open_table(table)
        if not (column := find_rating_column(rows())):
            raise SystemExit(f"{table} has no column of stars")
        ratings = Ratings(column)
        rated = [(row.text.strip(), rating) for row in rows() if (rating := ratings.read(row))]
        for text, rating in rated:
            stars = ratings.stars(*rating)
            polarities[text].add(
                "positive" if stars >= 4 else "neutral" if stars > 2 else "negative"
            )
    return {text: found.pop() for text, found in polarities.items() if len(found) == 1}


def show(name: str, is_right: Sequence[bool]) -> None:
    accuracy = 100 * sum(is_right) / len(is_right)
    print(f"{name}: accuracy {accuracy:.1f} ({sum(is_right):,} of {len(is_right):,})")


if __name__ == "__main__":
    typer.run(main)
