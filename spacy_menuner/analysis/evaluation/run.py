"""Scoring a pipeline on every layer that both it and a corpus have."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from ...errors import InputError
from ...runtime.questions import POLARITIES
from .scores import Comparison, compare_docs, describe, entity_labels, score, scored_labels
from .sentiment import describe_sentiment, sentiment_scores
from .verdicts import Judged, judge_gold_targets, judged_dishes, recased


class Evaluation(NamedTuple):
    # None if only sentiment can be scored.
    comparisons: list[Comparison] | None
    # The verdicts on the gold targets, and on those that the pipeline found by itself.
    given: list[Judged]
    found: list[Judged] | None

    def scores(self, seen: Collection[str] | None = None) -> dict[str, Any]:
        """Those of `score` for the names, and those of `sentiment_scores` under "sentiment"."""
        scores = {} if self.comparisons is None else score(self.comparisons, seen)
        if self.given:
            scores["sentiment"] = sentiment_scores(self.given, self.found)
        return scores


def score_pipeline(nlp: Language, references: Sequence[Doc]) -> dict[str, Any]:
    return evaluate(nlp, references).scores()


def evaluate(
    nlp: Language, references: Sequence[Doc], recase: Callable[[str], str] = str
) -> Evaluation:
    """The pipeline gets the references' text alone."""
    given = list(judge_gold_targets(nlp, references, recase))
    findable = {label for labels in nlp.pipe_labels.values() for label in labels} - {*POLARITIES}
    if given and findable.isdisjoint(entity_labels(references)):
        return Evaluation(None, given, None)
    named = [doc for doc in references if doc.has_annotation("ENT_IOB")]
    if references and not named:
        raise InputError(
            "nothing can be scored: the corpus's entities are unknown, and either it has no "
            "sentiment or the pipeline has no menu_sentiment"
        )
    labels = scored_labels(nlp, named)
    comparisons: list[Comparison] = []
    found: list[Judged] = []
    docs = nlp.pipe(recased(reference.text, recase) for reference in named)
    for doc, reference in zip(docs, named, strict=True):
        comparisons += compare_docs([doc], [reference], labels)
        found += judged_dishes(doc, reference)
    return Evaluation(comparisons, given, found)


def describe_all(scores: dict[str, Any]) -> list[str]:
    names = [describe(scores)] if "f1" in scores else []
    return names + (describe_sentiment(scores["sentiment"]) if "sentiment" in scores else [])
