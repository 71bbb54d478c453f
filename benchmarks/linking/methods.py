"""The linker and its baselines. Each gives an item, or None, for every case."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from cases import Case
from rapidfuzz import fuzz

from spacy_menuner.linking.linker import Linker

Answers = list[str | None]
# How like each of the menu's names a mention is.
Likeness = Callable[[str, Sequence[str]], np.ndarray]

MINILM = "sentence-transformers/all-MiniLM-L6-v2"


class Score(NamedTuple):
    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, *, right: int, given: int, wanted: int) -> "Score":
        return cls(100 * right / (given or 1), 100 * right / wanted, 200 * right / (given + wanted))

    def __str__(self) -> str:
        return " | ".join(f"{value:.1f}" for value in self)


def score(cases: list[Case], answers: Answers) -> Score:
    """A link to the wrong item costs both precision and recall."""
    links = [item == case.item for case, item in zip(cases, answers, strict=True) if item]
    wanted = sum(case.item is not None for case in cases)
    return Score.of(right=sum(links), given=len(links), wanted=wanted)


def menu_linker(cases: list[Case]) -> Answers:
    answers: Answers = []
    for case in cases:
        start, end = case.place
        # The menu may have widened the mention.
        links = _linker(case.menu).link(case.text, case.places)
        answers.append(next((x.item for x in links if x.start < end and start < x.end), None))
    return answers


def exact_match(cases: list[Case]) -> Answers:
    return [
        next((name for name in case.names if _plain(name) == _plain(case.mention)), None)
        for case in cases
    ]


def all_its_words(cases: list[Case]) -> Answers:
    """The item that has all of the mention's words, if only one has."""
    answers: Answers = []
    for case in cases:
        words = set(_plain(case.mention).split())
        items = [name for name in case.names if words <= set(_plain(name).split())]
        answers.append(items[0] if len(items) == 1 else None)
    return answers


def rapidfuzz(cases: list[Case], dev: list[Case]) -> Answers:
    """With the scorer that does best on dev."""

    def by(scorer: Callable[[str, str], float]) -> Likeness:
        return lambda mention, names: np.array([scorer(mention, name) for name in names])

    scorers = (fuzz.ratio, fuzz.token_sort_ratio, fuzz.token_set_ratio, fuzz.WRatio)
    best = max(map(by, scorers), key=lambda like: score(dev, _nearest(dev, dev, like)).f1)
    return _nearest(cases, dev, best)


def minilm(cases: list[Case], dev: list[Case]) -> Answers:
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(MINILM), AutoModel.from_pretrained(MINILM)
    texts = {_plain(text) for case in cases + dev for text in (case.mention, *case.names)}
    ordered, vectors = sorted(sorted(texts), key=len), {}
    for start in range(0, len(ordered), 128):
        batch = ordered[start : start + 128]
        pieces = tokenizer(batch, padding=True, return_tensors="pt")
        with torch.inference_mode():
            sums = (model(**pieces).last_hidden_state * pieces["attention_mask"][..., None]).sum(1)
        vectors.update(zip(batch, torch.nn.functional.normalize(sums).numpy(), strict=True))
    return _nearest(cases, dev, lambda text, names: [vectors[n] for n in names] @ vectors[text])


def _nearest(cases: list[Case], dev: list[Case], likeness: Likeness) -> Answers:
    """The most alike item, if it reaches the threshold that does best on dev."""

    def best(case: Case) -> tuple[str, float]:
        values = likeness(_plain(case.mention), [_plain(name) for name in case.names])
        return case.names[values.argmax()], values.max()

    def above(threshold: float, found: list[tuple[str, float]]) -> Answers:
        return [name if value >= threshold else None for name, value in found]

    tried = [best(case) for case in dev]
    thresholds = sorted({value for _, value in tried})
    threshold = max(thresholds, key=lambda value: score(dev, above(value, tried)).f1)
    return above(threshold, [best(case) for case in cases])


@cache
def _linker(menu: Path | tuple[str, ...]) -> Linker:
    linker = Linker()
    linker.set_menu(menu if isinstance(menu, Path) else list(menu))
    return linker


@cache
def _plain(text: str) -> str:
    """Lower-case words, without a note such as [Serves 1]."""
    return " ".join(re.findall(r"\w+", re.sub(r"\[.*?\]", "", text.lower())))
