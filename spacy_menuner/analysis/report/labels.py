"""Which labels a report ranks."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path

from ...errors import InputError
from ...pipeline.dishes import DISH_LABEL


def choose_labels(wanted: Collection[str], mentions: Counter[str], path: Path) -> set[str]:
    """A pipeline of another domain finds no MENU, so its one label serves."""
    choices = ", ".join(sorted(mentions)) or "none"
    if missing := [label for label in wanted if label not in mentions]:
        raise InputError(f"{path}: no mention has the label {missing[0]!r}; it has {choices}")
    if wanted or DISH_LABEL in mentions:
        return set(wanted or [DISH_LABEL])
    if len(mentions) > 1:
        raise InputError(f"{path}: no mention is {DISH_LABEL}; choose with --label: {choices}")
    return set(mentions)


def label_notes(labels: set[str], mentions: Counter[str]) -> list[str]:
    notes = []
    if labels - {DISH_LABEL}:
        notes.append(f"The mentions ranked are those labelled {' or '.join(sorted(labels))}.")
    if others := [f"{mentions[label]:,} {label}" for label in sorted(mentions.keys() - labels)]:
        notes.append(f"Mentions left out, as they have another label: {', '.join(others)}.")
    return notes
