"""Finding the relations and slots that join a dish to its opinion words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..polarity import is_polarity
from .cells import read_cell
from .header import Pointer
from .layers import OPINION
from .marks import Mark
from .table import Row, Table

# A token, and the ids of the span there and of this row's span, where they have one.
_ADDRESS = re.compile(r"(\d+-\d+(?:\.\d+)?)(?:-\d+)?(?:\[(\d+)(?:_(\d+))?\])?")


class Opinion(NamedTuple):
    target: Mark
    words: Mark
    # Of the relation itself.
    polarities: list[str]


class _Tie(NamedTuple):
    ends: tuple[Mark | None, Mark | None]
    # The values of the relation's features, or the slot's role.
    values: list[str]


def read_opinions(table: Table, marks: list[Mark], layer: str) -> Iterator[Opinion | int]:
    """The opinions of the spans of `layer`, and the line of each that cannot be read."""
    places: dict[str, list[Mark]] = {}
    for mark in marks:
        for row, _ in mark.rows:
            for address in {row.address, row.token}:
                places.setdefault(address, []).append(mark)
    for pointer in table.header.pointers:
        read = _slots if pointer.is_slot else _relations
        for row in (row for sentence in table.sentences for row in sentence.rows):
            for ends, values in read(pointer, row, places):
                polarities = list(filter(is_polarity, values))
                is_named = bool(polarities or OPINION.search(" ".join([pointer.name, *values])))
                if pair := _orient(ends, layer, is_named):
                    yield Opinion(*pair, polarities)
                elif is_named:
                    yield row.line


def _orient(
    ends: tuple[Mark | None, Mark | None], layer: str, is_named: bool
) -> tuple[Mark, Mark] | None:
    """The target and the opinion words. Annotators draw the arrow either way."""
    for target, words in (ends, ends[::-1]):
        if target and words and target.layer == layer:
            if words.layer != layer:
                if is_named or OPINION.search(words.layer.rpartition(".")[2]) or _says_so(words):
                    return target, words
            elif _says_so(words) and not _says_so(target):
                return target, words
    return None


def _says_so(mark: Mark) -> bool:
    return any(map(OPINION.search, mark.features.values()))


def _relations(pointer: Pointer, row: Row, places: dict[str, list[Mark]]) -> Iterator[_Tie]:
    features = [read_cell(row.cells[index]) for index in pointer.features]
    for place, (address, there, here) in enumerate(_ADDRESS.findall(row.cells[pointer.address])):
        layer = pointer.layers[0]
        ends = _find(places, row.address, here, layer), _find(places, address, there, layer)
        yield _Tie(ends, [values[place].label for values in features if place < len(values)])


def _slots(pointer: Pointer, row: Row, places: dict[str, list[Mark]]) -> Iterator[_Tie]:
    """A cell has the slots of each span, parted by `|`, and a span's are parted by `;`."""
    roles = [re.split(r"(?<!\\);", one) for one in row.cells[pointer.features[0]].split("|")]
    addresses = row.cells[pointer.address].split("|")
    for mark in places.get(row.address, ()):
        first, place = mark.rows[0]
        if mark.layer == pointer.layers[0] and first is row and place < len(addresses):
            names = roles[place] if place < len(roles) else []
            for i, (address, span_id, _) in enumerate(_ADDRESS.findall(addresses[place])):
                values = [value.label for name in names[i : i + 1] for value in read_cell(name)]
                yield _Tie((mark, _find(places, address, span_id, pointer.layers[1])), values)


def _find(places: dict[str, list[Mark]], address: str, span_id: str, layer: str) -> Mark | None:
    """The header names one layer, though a relation may join two."""
    found = [mark for mark in places.get(address, ()) if (mark.span_id or "0") == (span_id or "0")]
    found = found or [mark for mark in places.get(address, ()) if not span_id.strip("0")]
    found = [mark for mark in found if mark.layer == layer] or found
    return found[0] if len(found) == 1 else None
