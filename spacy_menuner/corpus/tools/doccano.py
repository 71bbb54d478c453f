"""doccano's JSON Lines, whose spans are triples, or objects in a project with relations."""

from collections.abc import Iterator
from typing import Any

from .work import Mark, Relation, Work

_SPANS = ("entities", "label", "labels", "annotations")


def is_doccano(record: dict[str, Any]) -> bool:
    return any(isinstance(record.get(key), list) for key in _SPANS)


def doccano_work(record: dict[str, Any]) -> Iterator[Work]:
    spans = next((record[key] for key in _SPANS if record.get(key)), ())
    marks = [_mark(span) for span in spans]
    relations = [
        Relation((x["from_id"], x["to_id"]), [x["type"]]) for x in record.get("relations", ())
    ]
    # Every example is exported, whether or not anyone has opened it.
    yield Work(record.get("data") or record["text"], marks, relations, is_untouched=not marks)


def _mark(span: Any) -> Mark:
    if isinstance(span, list):
        start, end, label = span
        return Mark(start, end, label)
    if not isinstance(span, dict):
        raise ValueError(f"{span!r}, which is a class of the whole text")
    # The first versions give a label's number.
    label = span["label"] if isinstance(span["label"], str) else ""
    return Mark(span["start_offset"], span["end_offset"], label, span.get("id"))
