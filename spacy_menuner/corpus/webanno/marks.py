"""The spans of every layer of a file, each with its features."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from .cells import read_cell
from .table import Row, Table


@dataclass(eq=False)
class Mark:
    layer: str
    # A sentence's number, and a character of its text.
    start: tuple[int, int]
    end: tuple[int, int]
    line: int
    # A feature with no value is "".
    features: dict[str, str]
    span_id: str | None
    # Each row that it stands in, with its place among that cell's spans.
    rows: list[tuple[Row, int]] = field(default_factory=list)


def read_marks(table: Table) -> list[Mark]:
    layers: dict[str, dict[str, int]] = {}
    for (layer, feature), index in table.header.columns.items():
        layers.setdefault(layer, {})[feature] = index
    return [mark for layer in layers for mark in _layers_marks(table, layer, layers[layer])]


def _layers_marks(table: Table, layer: str, columns: dict[str, int]) -> Iterator[Mark]:
    marks: dict[object, Mark] = {}
    for number, sentence in enumerate(table.sentences):
        for _, rows in groupby(sentence.rows, key=lambda row: row.token):
            # Sub-token rows come last, so they override their token's row.
            pieces = {
                piece.span_id or (row.line, piece.rows[0][1]): piece
                for row in rows
                for piece in _pieces(row, number, layer, columns)
            }
            for key, piece in pieces.items():
                first = marks.setdefault(key, piece)
                if first is not piece:
                    first.end = max(first.end, piece.end)
                    first.rows += piece.rows
    yield from marks.values()


def _pieces(row: Row, sentence: int, layer: str, columns: dict[str, int]) -> Iterator[Mark]:
    """What each span covers of one row."""
    pieces: dict[object, Mark] = {}
    for feature, index in columns.items():
        for place, (value, span_id) in enumerate(read_cell(row.cells[index])):
            start, end = (sentence, row.start), (sentence, row.end)
            piece = Mark(layer, start, end, row.line, {}, span_id, [(row, place)])
            pieces.setdefault(span_id or place, piece).features[feature] = value
    yield from pieces.values()
