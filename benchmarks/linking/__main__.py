"""How well and how fast mentions are linked. docs/links.md has the methods.

python benchmarks/linking --help
"""

from collections import Counter
from pathlib import Path
from random import Random
from typing import Annotated

import srsly
import typer
from cases import Case, Split, delhi_cases, menu_rows, yelp_cases

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
Baselines = Annotated[bool, typer.Option(help="Also score RapidFuzz and MiniLM, which are slow.")]
Errors = Annotated[bool, typer.Option(help="List the linker's errors.")]


@app.command()
def delhi(
    menus: Path,
    reviews: list[Path],
    split: Split = "dev",
    baselines: Baselines = False,
    errors: Errors = False,
) -> None:
    """The project's own links, from the folder of menus and the files of Zomato's reviews."""
    dev = list(delhi_cases(menus, reviews, "dev")) if baselines else []
    _compare(split, list(delhi_cases(menus, reviews, split)), dev, errors)


@app.command()
def yelp(
    mentions: Path, split: Split = "dev", baselines: Baselines = False, errors: Errors = False
) -> None:
    """Yelp-Dishes. The test part is followed by the whole."""
    readings = {
        "distinct mentions of food": {},
        "with those that are no dish": {"non_dishes": True},
        "with repeats too": {"non_dishes": True, "repeats": True},
    }
    for part in ("test", None) if split == "test" else (split,):
        for title, options in readings.items():
            dev = list(yelp_cases(mentions, "dev", **options)) if baselines and not options else []
            cases = list(yelp_cases(mentions, part, **options))
            _compare(f"{part or 'whole'}, {title}", cases, dev, errors and "repeats" not in options)


@app.command()
def foodeval(pairs: Path) -> None:
    """FoodEval's pairs of names, each linked to a menu of the other alone. A test set."""
    from methods import Score, menu_linker

    rows = srsly.read_json(pairs)["pairs"]
    forth = menu_linker([Case.alone((row["text_b"],), row["text_a"], None) for row in rows])
    back = menu_linker([Case.alone((row["text_a"],), row["text_b"], None) for row in rows])
    print("| the same dish if | precision | recall | F1 |\n| --- | --- | --- | --- |")
    for title, rule in {"each links to the other": all, "either links to the other": any}.items():
        same = [row["label"] for row, *links in zip(rows, forth, back, strict=True) if rule(links)]
        wanted = sum(row["label"] for row in rows)
        print(f"| {title} | {Score.of(right=sum(same), given=len(same), wanted=wanted)} |")


@app.command()
def coverage(corpora: list[Path], sample: int = 0) -> None:
    """Gold mentions of .spacy corpora with an entry or a parent; --sample lists some to check."""
    from spacy.vocab import Vocab

    from spacy_menuner.corpus.docbin import read_docs
    from spacy_menuner.linking.linker import Linker
    from spacy_menuner.linking.naming import family

    linker, covered = Linker(), []
    for path in corpora:
        counts: Counter[str] = Counter()
        for doc in read_docs(path, Vocab()):
            places = [(entity.start_char, entity.end_char) for entity in doc.ents]
            counts["all"] += len(places)
            for link in linker.link(doc.text, places):
                if link.id or link.parent:
                    counts["an entry" if link.id else "only a parent"] += 1
                    covered.append((doc.text[link.start : link.end], link))
        total = counts.pop("all")
        shares = ", ".join(f"{kind} {count / total:.1%}" for kind, count in sorted(counts.items()))
        print(f"{path.name}: {counts.total() / total:.1%} of {total:,} mentions ({shares})")
    for mention, link in Random(0).sample(covered, sample):
        print(mention, link.id or "-", link.kind, " < ".join(family(link.name)), sep="\t")


@app.command()
def speed(
    model: str, dishes: Path, menus: Path, count: int = 2000, menu: Path | None = None
) -> None:
    """Over what `extract` wrote as JSON Lines, with the folder of menus. --menu sets one."""
    from speed import pipeline_cost, seconds_a_mention

    reviews = list(srsly.read_jsonl(dishes))
    share, seconds = pipeline_cost(model, [review["text"] for review in reviews[-count:]], menu)
    print(f"the linker costs {share:.1%} of the speed, and {seconds:.2f} s of load")
    names = sorted({name for path in menus.glob("*.csv") for name in menu_rows(path)})
    seconds_a_mention(reviews, names, 1)  # so that both runs find the same names cached
    one, many = (seconds_a_mention(reviews, names, number) * 1e6 for number in (1, 1000))
    print(f"microseconds a mention: {one:.0f} with one menu, {many:.0f} with 1,000")


def _compare(title: str, cases: list[Case], dev: list[Case], errors: bool) -> None:
    import methods

    linked = methods.menu_linker(cases)
    answers = {
        "`menu_linker`": linked,
        "exact match": methods.exact_match(cases),
        "all its words are in the item": methods.all_its_words(cases),
    }
    if dev:
        answers["RapidFuzz"] = methods.rapidfuzz(cases, dev)
        answers["MiniLM embeddings"] = methods.minilm(cases, dev)
    print(f"\n{title}: {len(cases)} mentions, {sum(not case.item for case in cases)} with no item")
    print("| | precision | recall | F1 |\n| --- | --- | --- | --- |")
    for name, items in answers.items():
        print(f"| {name} | {methods.score(cases, items)} |")
    for case, item in zip(cases, linked, strict=True):
        if errors and item != case.item:
            print(f"{case.mention!r}: expected {case.item}, found {item}")


if __name__ == "__main__":
    app()
