"""From TSV files to Docs that keep the original text."""

from collections.abc import Iterator
from itertools import groupby

from ...files import File
from ..conversion import Conversion
from ..spans import RawSpan, build_doc
from .cells import read_cell
from .layers import choose_column
from .table import Sentence, Table, read_table


def read_webanno(paths: list[File], layer: str | None, conversion: Conversion) -> None:
    tables = [read_table(path) for path in paths]
    column = choose_column(tables, layer) if tables else None
    for table in tables:
        index = table.columns.get(column) if column else None
        conversion.documents.append(
            [build_doc(*passage, table.path, conversion) for passage in _passages(table, index)]
        )


def _passages(table: Table, index: int | None) -> Iterator[tuple[str, list[RawSpan]]]:
    """Each sentence's text and spans. Sentences that share a span are joined."""
    text, end = "", 0
    spans: dict[object, RawSpan] = {}
    for sentence in table.sentences:
        pieces = [] if index is None else list(_pieces(sentence, index))
        if any(key in spans for key, _ in pieces):
            # The format does not record what whitespace lay between them.
            text += " " * min(1, sentence.start - end)
        elif text:
            yield text, list(spans.values())
            text, spans = "", {}
        for key, piece in pieces:
            piece = piece._replace(start=len(text) + piece.start, end=len(text) + piece.end)
            first = spans.setdefault(key, piece)
            if piece.end > first.end:
                spans[key] = first._replace(end=piece.end)
        text, end = text + sentence.text, sentence.end
    if text:
        yield text, list(spans.values())


def _pieces(sentence: Sentence, index: int) -> Iterator[tuple[object, RawSpan]]:
    """What each span covers of each token, with a key that is the same for all of a span."""
    for _, rows in groupby(sentence.rows, key=lambda row: row.token):
        pieces: dict[object, RawSpan] = {}
        # Sub-token rows come last, so they override their token's row.
        for row in rows:
            for place, (label, span_id) in enumerate(read_cell(row.cells[index])):
                pieces[span_id or (row.line, place)] = RawSpan(row.start, row.end, label, row.line)
        yield from pieces.items()
