"""Telling what each layer and feature is for, and choosing the one that holds the entities."""

import re
from collections.abc import Iterable

from ...errors import InputError
from ..polarity import is_polarity
from .header import Column
from .marks import Mark

# The built-in span layers that describe words, not entities.
_WORD_LAYERS = (".lexmorph.", ".segmentation.", ".syntax.")
_USUAL_FEATURES = ("value", "label")
_POLARITY = re.compile("polarity|sentiment", re.IGNORECASE)
_LINK = re.compile(r"identifier|link|iri|uri|wikidata|(kb|q|entity|wikidata)_?id", re.IGNORECASE)
OPINION = re.compile("opinion|sentiment|polarity", re.IGNORECASE)


class Layers:
    """The span layers of a set of files, which must all use the same one for entities."""

    def __init__(self, marks: Iterable[Mark]) -> None:
        self._values: dict[Column, set[str]] = {}
        for mark in marks:
            for feature, value in mark.features.items():
                values = self._values.setdefault(Column(mark.layer, feature), set())
                values.update([value.lower()] if value else [])
        self._polarities = {
            column
            for column, values in self._values.items()
            if (_POLARITY.search(column.feature) and not self._is_boolean(column))
            or (values and all(map(is_polarity, values)))
        }

    def choose(self, wanted: str | None, where: str) -> Column | None:
        """`wanted` is `Layer` or `Layer.feature`. None if no entity layer has a span.

        The feature is "" if none holds labels.
        """
        if wanted:
            named = [c for c in self._values if wanted.lower() in _names(c, f".{c.feature}")]
            if len(named) == 1 and not self._is_boolean(named[0]):
                return named[0]
            choices = named or [c for c in self._values if wanted.lower() in _names(c)]
        else:
            spans = [c for c in self._values if not any(part in c.layer for part in _WORD_LAYERS)]
            choices = [column for column in spans if self.may_hold_entities(column.layer)] or spans
            if not choices:
                return None
        labels = [column for column in choices if self._holds_labels(column)]
        if len({column.layer for column in choices}) == 1:
            usual = [column for column in labels if column.feature.lower() in _USUAL_FEATURES]
            choices = usual or labels or [Column(choices[0].layer, "")]
        if len(choices) == 1:
            return choices[0]
        problem = "several layers or features have spans" if choices else f"no span in {wanted}"
        shown = self._list(choices or list(self._values))
        raise InputError(f"{where}: {problem}; name one with --layer: {shown}")

    def may_hold_entities(self, layer: str) -> bool:
        is_of_words = any(part in layer for part in _WORD_LAYERS)
        return not is_of_words and not OPINION.search(layer.rpartition(".")[2])

    def polarities(self, mark: Mark) -> list[str]:
        features = mark.features.items()
        return [v for name, v in features if v and Column(mark.layer, name) in self._polarities]

    def link(self, mark: Mark) -> str | None:
        for name, value in mark.features.items():
            if value and _LINK.fullmatch(name) and not self._is_boolean(Column(mark.layer, name)):
                return value
        return None

    def _list(self, columns: list[Column]) -> str:
        names: dict[str, list[str]] = {column.short_layer: [] for column in columns}
        for column in filter(self._holds_labels, columns):
            names[column.short_layer].append(f"{column.short_layer}.{column.feature}")
        return ", ".join(name for layer in names for name in names[layer] or [layer])

    def _holds_labels(self, column: Column) -> bool:
        describes = column in self._polarities or _LINK.fullmatch(column.feature)
        return bool(self._values[column]) and not describes and not self._is_boolean(column)

    def _is_boolean(self, column: Column) -> bool:
        return bool(self._values[column]) and self._values[column] <= {"true", "false"}


def _names(column: Column, ending: str = "") -> set[str]:
    return {f"{layer}{ending}".lower() for layer in (column.layer, column.short_layer)}
