"""How many of the food and drink targets that people marked in MEMD a pipeline finds.

MEMD marks only what is judged, so this is recall alone. Its general words are no dishes.
"""

from pathlib import Path

import typer

from spacy_menuner.corpus.aspects import FOOD
from spacy_menuner.corpus.convert import convert
from spacy_menuner.corpus.loading import load_pipeline

# From the guideline's list of what is never labelled, and the words of MEMD's training set.
GENERAL = {
    *("food", "dish", "dishes", "meal", "drink", "alcohol", "meat", "seafood", "veggies", "spice"),
    *("breakfast", "lunch", "brunch", "dinner", "buffet", "starter", "appetizer", "entree"),
    *("dessert", "side", "combo", "special", "menu", "portion", "price", "flavor", "taste"),
    *("selection", "option", "choice", "item", "quality", "size", "ingredient", "cuisine"),
    *("they", "it", "list", "topping", "plate", "texture"),
}


def is_general(target: str) -> bool:
    last = target.lower().split()[-1]
    return last in GENERAL or last.removesuffix("s") in GENERAL


def main(memd: Path, model: str = "en_menuner") -> None:
    gold = convert(memd).docs
    found = load_pipeline(model).pipe(doc.text for doc in gold)
    rows = [
        (
            is_general(target.text),
            any(
                e.start_char < target.end_char and target.start_char < e.end_char for e in doc.ents
            ),
            any(
                (e.start_char, e.end_char) == (target.start_char, target.end_char) for e in doc.ents
            ),
        )
        for reference, doc in zip(gold, found, strict=True)
        for target in reference.ents
        if target.label_ == FOOD
    ]
    for name, chosen in {"all": rows, "named": [row for row in rows if not row[0]]}.items():
        _, touched, exact = (
            100 * sum(column) / len(chosen) for column in zip(*chosen, strict=True)
        )
        print(f"{name}: {len(chosen):,} targets, {touched:.1f}% touched, {exact:.1f}% exact")


if __name__ == "__main__":
    typer.run(main)
