"""Label Studio's JSON, with all the annotations of a task, and JSON-MIN, with one."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ..polarity import is_polarity
from ..tables.names import matching
from .work import Mark, Relation, Work


def is_label_studio(record: dict[str, Any]) -> bool:
    return (
        isinstance(record.get("data"), dict) or "annotation_id" in record or any(_regions(record))
    )


def label_studio_work(record: dict[str, Any]) -> Iterator[Work]:
    if not isinstance(record.get("data"), dict):
        marks = [_mark(region) for region in _regions(record)]
        is_untouched = not marks and not record.get("annotation_id")
        annotator = str(record.get("annotator") or "")
        yield Work(_text(record, marks), marks, annotator=annotator, is_untouched=is_untouched)
        return
    # Its predictions are a model's, and are not read.
    annotations = record.get("annotations") or record.get("completions")
    if not annotations:
        yield Work(_text(record["data"], []), flaw="not annotated")
    for annotation in annotations or ():
        marks, relations = _results(annotation["result"])
        user = annotation.get("completed_by", "")
        yield Work(
            _text(record["data"], marks),
            marks,
            relations,
            annotator=str(user.get("email") or user["id"] if isinstance(user, dict) else user),
            flaw="skipped by its annotator" if annotation.get("was_cancelled") else None,
            is_curated=bool(annotation.get("ground_truth")),
        )


def _results(results: list[Any]) -> tuple[list[Mark], list[Relation]]:
    """A choice that is made for a region has that region's id."""
    choices: defaultdict[Any, list[str]] = defaultdict(list)
    for result in results:
        if result["type"] == "choices" and "start" in result["value"]:
            choices[result["id"]] += filter(is_polarity, result["value"]["choices"])
    spans = (
        (result.get("id"), result["value"]) for result in results if result["type"] == "labels"
    )
    marks = [_mark(value)._replace(id=key, polarities=(*choices[key],)) for key, value in spans]
    links = (result for result in results if result["type"] == "relation")
    return marks, [Relation((x["from_id"], x["to_id"]), x.get("labels") or ()) for x in links]


def _regions(record: dict[str, Any]) -> Iterator[dict[str, Any]]:
    lists = (value for value in record.values() if isinstance(value, list))
    return (
        x for items in lists for x in items if isinstance(x, dict) and {"start", "labels"} <= {*x}
    )


def _mark(region: dict[str, Any]) -> Mark:
    words = region.get("text")
    label = next(iter(region["labels"]), "")
    return Mark(region["start"], region["end"], label, words=words and words.replace("\\n", "\n"))


def _text(data: dict[str, Any], marks: list[Mark]) -> str:
    """The project's settings name the field, and the export lacks them."""
    texts = {name: value for name, value in data.items() if isinstance(value, str)}
    usual = matching(texts, None)

    def likelihood(name: str) -> tuple[int, bool, int]:
        fitting = sum(mark.words in texts[name] for mark in marks if mark.words)
        return fitting, name in usual, texts[name].count(" ")

    return texts[max(texts, key=likelihood, default="text")]
