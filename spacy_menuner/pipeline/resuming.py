"""What spaCy's usual loop, `nlp.update(batch, sgd=nlp.resume_training())`, needs to learn."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from .hosts import components_before

# Of a schedule's peak: enough to learn from a few examples, but not to start afresh.
_RATE_SHARE = 1 / 3


def hold_rate(nlp: Language) -> None:
    """Only `spacy train` moves a schedule on. In any other loop, a warm-up stays at zero."""
    optimizer = nlp.config["training"]["optimizer"]
    schedule = optimizer.get("learn_rate") if isinstance(optimizer, dict) else None
    if isinstance(schedule, dict) and schedule.get("@schedules") == "warmup_linear.v1":
        peak = nlp.config.interpolate()["training"]["optimizer"]["learn_rate"]["initial_rate"]
        optimizer["learn_rate"] = _RATE_SHARE * peak


def tagged(docs: Sequence[Doc], component: Any) -> list[Doc]:
    """In training, spaCy runs the earlier components only if it is asked to."""
    if not docs or all(doc.has_annotation("TAG") for doc in docs):
        return list(docs)
    copies = [doc.copy() for doc in docs]
    for earlier in components_before(component, docs[0].vocab):
        if all(doc.has_annotation("TAG") for doc in copies):
            break
        copies = list(earlier.pipe(copies) if hasattr(earlier, "pipe") else map(earlier, copies))
    return copies
