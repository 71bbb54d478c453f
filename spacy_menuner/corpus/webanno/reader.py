"""From TSV files to Docs that keep the original text."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from spacy.tokens import Doc

from ..conversion import Conversion
from ..exports.files import Source
from ..spans import RawSpan, build_doc
from .header import Column
from .layers import Layers
from .marks import Mark, read_marks
from .opinions import Opinion, read_opinions
from .passages import Passages
from .table import Table, read_table


def read_webanno(sources: list[Source], layer: str | None, conversion: Conversion) -> None:
    if not sources:
        return
    tables = [read_table(source.path) for source in sources]
    marked = [read_marks(table) for table in tables]
    layers = Layers(mark for marks in marked for mark in marks)
    where = f"{tables[0].path}{' and the other files' * (len(tables) > 1)}"
    column = layers.choose(layer, where) or Column("", "")
    chosen = (mark for marks in marked for mark in marks if mark.layer == column.layer)
    labels = {mark.features.get(column.feature, "").upper() for mark in chosen}
    reader = _Reader(layers, column, (labels | {conversion.default_label}) - {""}, conversion)
    for source, table, marks in zip(sources, tables, marked, strict=True):
        if reason := reader.lack_of_work(table, marks, source.is_finished):
            conversion.leave_out(reason, table.path)
        else:
            conversion.documents.append(list(reader.docs(table, marks)))


@dataclass
class _Reader:
    layers: Layers
    column: Column
    labels: set[str]
    conversion: Conversion

    def lack_of_work(self, table: Table, marks: list[Mark], is_finished: bool) -> str | None:
        used, name = {mark.layer for mark in marks}, self.column.short_layer
        if self.column.layer in used:
            return None
        if any(map(self.layers.may_hold_entities, used)):
            return f"has spans on another layer, but none on {name}"
        if is_finished or any(column.layer == self.column.layer for column in table.header.columns):
            return None
        return f"has no {name or 'entity'} layer (--unfinished takes these)"

    def docs(self, table: Table, marks: list[Mark]) -> Iterator[Doc]:
        opinions = self._opinions(table, marks)
        others = [mark for mark in marks if mark not in opinions]
        ties = [[mark, *(one.words for one in own or ())] for mark, own in opinions.items()]
        passages = Passages(table.sentences, ties)
        # A layer of its own may hold the polarity, on the same words.
        stacked = {(m.start, m.end): words for m in others if (words := self.layers.polarities(m))}
        spans, doubtful = defaultdict(list), defaultdict(list)
        for mark, own in opinions.items():
            said = [w for o in own or () for w in o.polarities or self.layers.polarities(o.words)]
            polarities = self.layers.polarities(mark) or stacked.get((mark.start, mark.end), said)
            extents = (passages.extent(opinion.words) for opinion in own or ())
            span = RawSpan(
                *passages.extent(mark),
                label=mark.features.get(self.column.feature, ""),
                line=mark.line,
                polarities=tuple(polarities),
                opinions=None if own is None else tuple((a, b) for a, b in extents if a < b),
                link=self.layers.link(mark),
            )
            spans[passages.number(mark)].append(span)
        for mark in filter(self._looks_like_an_entity, others):
            doubtful[passages.number(mark)].append(RawSpan(*passages.extent(mark), "", mark.line))
        for i, text in enumerate(passages.texts):
            if text:
                yield build_doc(text, spans[i], table.path, self.conversion, doubtful=doubtful[i])

    def _opinions(self, table: Table, marks: list[Mark]) -> dict[Mark, list[Opinion] | None]:
        """Of each entity. That it has none is known only if the file has some, and all are read."""
        found: dict[Mark, list[Opinion]] = defaultdict(list)
        is_complete = True
        for opinion in read_opinions(table, marks, self.column.layer):
            if isinstance(opinion, Opinion):
                found[opinion.target].append(opinion)
            else:
                repair = "an opinion relation that joins no entity to opinion words was dropped"
                self.conversion.note(repair, table.path, opinion)
                is_complete = False
        entities = (mark for mark in marks if mark.layer == self.column.layer)
        return {mark: found.get(mark, [] if found and is_complete else None) for mark in entities}

    def _looks_like_an_entity(self, mark: Mark) -> bool:
        values = {value.upper() for value in mark.features.values()}
        return bool(values & self.labels) and self.layers.may_hold_entities(mark.layer)
