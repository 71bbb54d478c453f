"""Exact-span scores on raw text."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.scorer import PRFScore
from spacy.tokens import Doc, Span

from ...corpus.loading import menu_ner_names
from ...errors import InputError
from .calibration import calibration_error, reliability
from .verdicts import judge_names, recased


class Mention(NamedTuple):
    """By character, so a gold entity that the tokenizer cannot produce still counts as missed."""

    start: int
    end: int
    label: str


class Comparison(NamedTuple):
    text: str
    gold: set[Mention]
    # With each one's score, if the pipeline gives any.
    found: dict[Mention, float | None]


def compare(
    nlp: Language, references: Sequence[Doc], recase: Callable[[str], str] = str
) -> list[Comparison]:
    """Run the pipeline on the references' text alone."""
    labels = scored_labels(nlp, references)
    texts = (recased(reference.text, recase) for reference in references)
    return compare_docs(nlp.pipe(texts, disable=judge_names(nlp)), references, labels)


def scored_labels(nlp: Language, references: Sequence[Doc]) -> set[str]:
    """Only those of the pipeline's menu_ner."""
    labels = {label for name in menu_ner_names(nlp) for label in nlp.pipe_labels[name]}
    gold = entity_labels(references)
    if labels and gold and labels.isdisjoint(gold):
        raise InputError(f"the corpus has the labels {sorted(gold)}, the pipeline {sorted(labels)}")
    return labels


def entity_labels(docs: Iterable[Doc]) -> set[str]:
    return {entity.label_ for doc in docs for entity in doc.ents}


def compare_docs(
    docs: Iterable[Doc], references: Sequence[Doc], labels: Collection[str]
) -> list[Comparison]:
    """With no labels, all count."""

    def scored(doc: Doc) -> list[Span]:
        return [entity for entity in doc.ents if not labels or entity.label_ in labels]

    return [
        Comparison(
            doc.text,
            set(map(mention_of, scored(reference))),
            {mention_of(entity): getattr(entity._, "menu_score", None) for entity in scored(doc)},
        )
        for reference, doc in zip(references, docs, strict=True)
    ]


def entity_names(docs: Iterable[Doc]) -> set[str]:
    return {name_key(entity.text) for doc in docs for entity in doc.ents}


def name_key(text: str) -> str:
    """A name apart from its letter case and spacing."""
    return "".join(text.casefold().split())


def score(comparisons: Sequence[Comparison], seen: Collection[str] | None) -> dict[str, Any]:
    """`seen` is the `entity_names` of the training set. Shares are from 0 to 1."""
    total = PRFScore()
    unseen = []
    for text, gold, found in comparisons:
        total.score_set(set(found), gold)
        if seen is not None:
            unseen += [m in found for m in gold if name_key(text[m.start : m.end]) not in seen]
    bins = reliability(
        (score, mention in gold)
        for _, gold, found in comparisons
        for mention, score in found.items()
        if score is not None
    )
    return {
        "precision": total.precision,
        "recall": total.recall,
        "f1": total.fscore,
        "unseen_recall": sum(unseen) / len(unseen) if unseen else None,
        "texts": len(comparisons),
        "entities": total.tp + total.fn,
        "unseen_entities": None if seen is None else len(unseen),
        "calibration_error": calibration_error(bins),
        "reliability": bins,
    }


def describe(scores: dict[str, Any]) -> str:
    line = (
        f"P {100 * scores['precision']:.2f}, R {100 * scores['recall']:.2f}, "
        f"F1 {100 * scores['f1']:.2f} on {scores['entities']:,} entities"
    )
    if scores["unseen_recall"] is not None:
        line += (
            f"; recall {100 * scores['unseen_recall']:.2f} on the "
            f"{scores['unseen_entities']:,} unseen in training"
        )
    if scores["calibration_error"] is not None:
        line += f"; calibration error {scores['calibration_error']:.3f}"
    return line


def mention_of(entity: Span) -> Mention:
    return Mention(entity.start_char, entity.end_char, entity.label_)
