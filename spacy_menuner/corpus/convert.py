"""From annotated rows to Docs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

from ..errors import InputError
from .columns import Row, read_sentences
from .spacing import restore_spaces, unescape

# WebAnno writes this for a span that was given no label.
_NO_LABEL = "null"


@dataclass
class Conversion:
    docs: list[Doc] = field(default_factory=list)
    # What was repaired, and on which lines.
    repairs: dict[str, list[int]] = field(default_factory=dict)

    @property
    def entities(self) -> Counter[str]:
        return Counter(entity.label_ for doc in self.docs for entity in doc.ents)

    def note(self, repair: str, row: Row) -> None:
        self.repairs.setdefault(repair, []).append(row.line)


def convert(path: Path, *, default_label: str = "MENU") -> Conversion:
    """One Doc for each sentence. `default_label` goes to entities that have none."""
    conversion = Conversion()
    vocab = Vocab()
    sentences = _settle_labels(list(read_sentences(path)), default_label, conversion)
    for rows in sentences:
        words = [unescape(row.word) for row in rows]
        doc = Doc(vocab, words, restore_spaces(words), tags=[row.tag for row in rows])
        doc.set_ents([Span(doc, *entity) for entity in _entities(rows, conversion)])
        conversion.docs.append(doc)
    if not conversion.entities:
        raise InputError(
            f"{path}: no entity in {len(conversion.docs):,} sentences; "
            "the last column must hold tags such as B-MENU"
        )
    return conversion


def _settle_labels(
    sentences: list[list[Row]], default: str, conversion: Conversion
) -> list[list[Row]]:
    """Fill in missing labels, and put all in capitals, so that `Menu` and `MENU` are one."""
    for rows in sentences:
        for i, row in enumerate(rows):
            if row.prefix == "O":
                continue
            label = row.label.upper()
            if row.label == _NO_LABEL:
                conversion.note(f"a tag labelled {_NO_LABEL} was given the label {default}", row)
                label = default
            elif not label:
                continues = row.prefix in "IE" and i > 0 and rows[i - 1].prefix in "BI"
                label = rows[i - 1].label if continues else default
            rows[i] = row._replace(label=label)
    return sentences


def _entities(rows: list[Row], conversion: Conversion) -> Iterator[tuple[int, int, str]]:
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
            conversion.note(f"{row.prefix}- with no entity to continue was read as B-", row)
    if start is not None:
        yield start, len(rows), rows[start].label
