"""From the rows of an IOB file to Docs."""

from collections.abc import Callable, Iterator
from itertools import groupby

from spacy.language import Language
from spacy.tokens import Doc, Span

from .columns import Row, read_sentences
from .conversion import Conversion
from .files import File
from .spacing import restore_spaces, unescape
from .stuck import stuck_marks

# WebAnno writes this for a span that was given no label.
_NO_LABEL = "null"

_Note = Callable[[str, Row], None]


def read_iob(path: File, conversion: Conversion) -> None:
    def note(repair: str, row: Row) -> None:
        conversion.note(repair, path, row.line)

    for _, document in groupby(read_sentences(path), key=lambda sentence: sentence[0]):
        docs = []
        for _, rows in document:
            _settle_labels(rows, conversion.default_label, note)
            docs.append(_doc(rows, conversion.nlp, note))
        conversion.documents.append(docs)


def _doc(rows: list[Row], nlp: Language, note: _Note) -> Doc:
    words = [unescape(row.word) for row in rows]
    spaces, entities = restore_spaces(words), list(_entities(rows, note))
    # Each word, as what is before the entity, in it, and after it.
    pieces = [["", word, ""] for word in words]
    for start, end, _ in entities:
        before, after = stuck_marks(words[start:end], nlp)
        pieces[start][:2] = before, pieces[start][1].removeprefix(before)
        pieces[end - 1][1:] = pieces[end - 1][1].removesuffix(after), after
        if before or after:
            note("punctuation was parted from the edge of an entity", rows[end - 1])
    tokens, places = [], []
    for row, (before, word, after), space in zip(rows, pieces, spaces, strict=True):
        tokens += [(before, False, "")] if before else []
        places.append(len(tokens))
        tokens.append((word, space and not after, row.tag))
        tokens += [(after, space, "")] if after else []
    words, spaces, tags = map(list, zip(*tokens, strict=True))
    doc = Doc(nlp.vocab, words, spaces, tags=tags)
    doc.set_ents([Span(doc, places[a], places[b - 1] + 1, label) for a, b, label in entities])
    return doc


def _settle_labels(rows: list[Row], default: str, note: _Note) -> None:
    """Fill in missing labels, and put all in capitals, so that `Menu` and `MENU` are one."""
    for i, row in enumerate(rows):
        if row.prefix == "O":
            continue
        label = row.label.upper()
        if row.label == _NO_LABEL:
            note(f"a tag labelled {_NO_LABEL} was given the label {default}", row)
            label = default
        elif not label:
            continues = row.prefix in "IE" and i > 0 and rows[i - 1].prefix in "BI"
            label = rows[i - 1].label if continues else default
        rows[i] = row._replace(label=label)


def _entities(rows: list[Row], note: _Note) -> Iterator[tuple[int, int, str]]:
    """One reading serves IOB1, IOB2 and BIOES: what cannot continue an entity starts one."""
    start = None
    for i, row in enumerate(rows):
        if start is not None:
            is_open = rows[i - 1].prefix in "BI" and rows[start].label == row.label
            if is_open and row.prefix in "IE":
                continue
            yield start, i, rows[start].label
        start = None if row.prefix == "O" else i
        if row.prefix in "IE":
            note(f"{row.prefix}- with no entity to continue was read as B-", row)
    if start is not None:
        yield start, len(rows), rows[start].label
