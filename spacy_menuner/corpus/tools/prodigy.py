"""What `prodigy db-out` writes."""

from collections.abc import Iterator
from typing import Any

from .work import Mark, Relation, Work


def is_prodigy(record: dict[str, Any]) -> bool:
    return "spans" in record or "answer" in record


def prodigy_work(record: dict[str, Any]) -> Iterator[Work]:
    marks = [
        Mark(span["start"], span["end"], span.get("label", ""), _id(span), span.get("text"))
        for span in record.get("spans") or ()
    ]
    relations = [
        Relation((_id(link["head_span"]), _id(link["child_span"])), [link["label"]])
        for link in record.get("relations") or ()
    ]
    answer, view = record.get("answer"), record.get("_view_id")
    flaw = None
    if answer not in ("accept", None):
        flaw = f"answered {answer}"
    elif view == "ner":
        flaw = "a yes to one span, which says nothing of the other words"
    yield Work(
        record["text"],
        marks,
        relations,
        annotator=str(record.get("_annotator_id") or ""),
        flaw=flaw,
        is_untouched=not marks and not answer,
        is_curated=view == "review",
    )


def _id(span: dict[str, Any]) -> tuple[int, int]:
    return span["start"], span["end"]
