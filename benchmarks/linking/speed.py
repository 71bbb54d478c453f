"""What linking costs, in CPU time. The linker is imported late, so that its import counts."""

import gc
from collections.abc import Callable
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

import spacy


def pipeline_cost(model: str, texts: list[str], menu: Path | None) -> tuple[float, float]:
    """The share of its speed that the pipeline loses, and the seconds added to its load."""
    nlp = spacy.load(model, exclude=["menu_linker"])
    first, docs = nlp("Try the garlic naan."), []
    finding = _timed(lambda: docs.extend(nlp.pipe(texts)))

    def load() -> None:
        from spacy_menuner.pipeline.menu_linker import add_linker

        linker = add_linker(nlp)
        if menu:
            linker.set_menu(menu)
        linker(first)  # for whatever waits until it is needed

    loading = _timed(load)
    linker = nlp.get_pipe("menu_linker")
    linking = _timed(lambda: [linker(doc) for doc in docs])
    return linking / (finding + linking), loading


def seconds_a_mention(reviews: list[dict[str, Any]], names: list[str], menus: int) -> float:
    """The restaurants take turns, and each has 200 of the names."""
    from spacy_menuner.linking.linker import Linker

    rng, linker = Random(0), Linker()
    for number in range(menus):
        linker.set_menu(rng.sample(names, 200), f"restaurant {number}")
    work = [
        (
            review["text"],
            [(d["start"], d["end"]) for d in review["dishes"]],
            f"restaurant {n % menus}",
        )
        for n, review in enumerate(reviews)
    ]
    seconds = _timed(lambda: [linker.link(*arguments) for arguments in work])
    return seconds / sum(len(places) for _, places, _ in work)


def _timed(work: Callable[[], object]) -> float:
    gc.collect()  # or the garbage of earlier work may be charged to this
    start = process_time()
    work()
    return process_time() - start
