"""Choosing the column that holds the entities."""

from ...errors import InputError
from .cells import read_cell
from .table import Column, Table

# The built-in span layers that describe words, not entities.
_WORD_LAYERS = (".lexmorph.", ".segmentation.", ".syntax.")
_USUAL_FEATURES = ("value", "label")


def choose_column(tables: list[Table], wanted: str | None) -> Column | None:
    """`wanted` is `Layer` or `Layer.feature`. None if no entity layer has a span."""
    has_labels: dict[Column, bool] = {}
    for table in tables:
        rows = [row for sentence in table.sentences for row in sentence.rows]
        for column, i in table.columns.items():
            if values := [value for row in rows for value in read_cell(row.cells[i])]:
                has_labels[column] = has_labels.get(column) or any(v.label for v in values)
    if wanted:
        choices = [column for column in has_labels if wanted.lower() in _names(column)]
    else:
        choices = [c for c in has_labels if not any(part in c.layer for part in _WORD_LAYERS)]
        if not choices:
            return None
    if len({column.layer for column in choices}) == 1:
        choices = [column for column in choices if has_labels[column]] or choices[:1]
        choices = [c for c in choices if c.feature.lower() in _USUAL_FEATURES] or choices
    if len(choices) != 1:
        problem = "several layers or features have spans" if choices else f"no span in {wanted}"
        shown = [_short_name(column) for column in choices or has_labels]
        where = tables[0].path if len(tables) == 1 else f"{tables[0].path} and the other files"
        raise InputError(f"{where}: {problem}; name one with --layer: {', '.join(shown)}")
    return choices[0]


def _short_name(column: Column) -> str:
    return f"{column.layer.rpartition('.')[2]}.{column.feature}".removesuffix(".")


def _names(column: Column) -> set[str]:
    layers = column.layer, column.layer.rpartition(".")[2]
    return {name.lower() for layer in layers for name in (layer, f"{layer}.{column.feature}")}
