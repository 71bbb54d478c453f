"""Scores of polarity and opinion words. Shares are from 0 to 1, and None where nothing counts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any

from spacy.scorer import PRFScore

from ...runtime.questions import POLARITIES
from .calibration import calibration_error, reliability
from .verdicts import Judged


def sentiment_scores(given: Sequence[Judged], found: Sequence[Judged] | None) -> dict[str, Any]:
    """`given` are the verdicts on the gold targets, and `found` those on the dishes found."""
    return {
        **_polarity([judged for judged in given if judged.gold.polarity]),
        "opinions": _opinions([judged for judged in given if judged.gold.opinions is not None]),
        "end_to_end": None if found is None else _end_to_end([j for j in found if j.gold.polarity]),
    }


def describe_sentiment(scores: dict[str, Any]) -> list[str]:
    lines = []
    if scores["targets"]:
        recall = (f"{name} {100 * r:.2f}" for name, r in scores["recall"].items() if r is not None)
        lines.append(
            f"polarity of {scores['targets']:,} gold targets: "
            f"accuracy {100 * scores['accuracy']:.2f}, macro F1 {100 * scores['macro_f1']:.2f}; "
            f"recall of {', '.join(recall)}; calibration error {scores['calibration_error']:.3f}"
        )
    if words := scores["opinions"]:
        lines.append(
            f"opinion words of {words['targets']:,} gold targets: "
            f"P {100 * words['precision']:.2f}, R {100 * words['recall']:.2f}, "
            f"F1 {100 * words['f1']:.2f}"
        )
    if (found := scores["end_to_end"]) and found["dishes"]:
        lines.append(
            f"polarity of the {found['dishes']:,} dishes found: "
            f"accuracy {100 * found['accuracy']:.2f}"
        )
        if found["other_sentence_dishes"]:
            lines[-1] += (
                f"; {100 * found['other_sentence_accuracy']:.2f} on the "
                f"{found['other_sentence_dishes']:,} with their opinion in another sentence"
            )
    return lines


def _polarity(verdicts: list[Judged]) -> dict[str, Any]:
    gold = Counter(str(judged.gold.polarity) for judged in verdicts)
    said = Counter(judged.polarity for judged in verdicts if judged.polarity)
    right = Counter(judged.polarity for judged in verdicts if judged.is_right)
    bins = reliability((judged.score, judged.is_right) for judged in verdicts)
    return {
        "accuracy": _mean(judged.is_right for judged in verdicts),
        # Over the polarities that either side has, as in scikit-learn.
        "macro_f1": _mean(2 * right[name] / count for name, count in (gold + said).items()),
        "recall": {name: right[name] / gold[name] if gold[name] else None for name in POLARITIES},
        "targets": len(verdicts),
        "calibration_error": calibration_error(bins),
        "reliability": bins,
    }


def _opinions(verdicts: list[Judged]) -> dict[str, Any] | None:
    total = PRFScore()
    for judged in verdicts:
        total.score_set(set(judged.opinions), set(judged.gold.opinions or ()))
    scores = {"precision": total.precision, "recall": total.recall, "f1": total.fscore}
    return scores | {"targets": len(verdicts)} if verdicts else None


def _end_to_end(verdicts: list[Judged]) -> dict[str, Any]:
    elsewhere = [judged for judged in verdicts if judged.is_said_elsewhere]
    return {
        "accuracy": _mean(judged.is_right for judged in verdicts),
        "dishes": len(verdicts),
        "other_sentence_accuracy": _mean(judged.is_right for judged in elsewhere),
        "other_sentence_dishes": len(elsewhere),
    }


def _mean(values: Iterable[float]) -> float | None:
    return fmean(listed) if (listed := list(values)) else None
