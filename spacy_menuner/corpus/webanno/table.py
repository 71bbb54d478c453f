"""A file's header, sentences and rows, with offsets turned into characters."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ...errors import InputError, quote
from ..files import File, read_lines
from .header import Header
from .text import unescape, utf16_offsets

_LAYER = re.compile(r"#T_(SP|CH|RL)=([^|]+)\|?(.*)")
_ROW = re.compile(r"(\d+-\d+)(\.\d+)?\t(\d+)-(\d+)\t(.*)")


class Row(NamedTuple):
    line: int
    address: str  # such as 3-1, or 3-1.2 for a sub-token row
    token: str  # such as 3-1, for a token and for its sub-token rows
    start: int
    end: int
    cells: list[str]


@dataclass
class Sentence:
    lines: list[str] = field(default_factory=list)
    # Of the text, in the document's UTF-16 units. The rows' offsets are characters of the text.
    start: int = 0
    end: int = 0
    rows: list[Row] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def has_all_rows(self) -> bool:
        ends = [row.end for row in self.rows]
        return bool(ends) and not any(map(str.isalnum, self.text[max(ends) :]))


@dataclass
class Table:
    path: File
    header: Header = field(default_factory=Header)
    sentences: list[Sentence] = field(default_factory=list)


def read_table(path: File) -> Table:
    table = Table(path)
    reader: _RowReader | None = None
    for number, line in read_lines(path):
        line = line.rstrip("\t")
        if line.startswith("#Text="):
            if reader or not table.sentences:
                table.sentences.append(Sentence())
                reader = None
            table.sentences[-1].lines.append(unescape(line.removeprefix("#Text=")))
        elif line.startswith("#FORMAT=") and table.sentences:
            problem = "a second file starts here; put the files in a folder, and name that"
            raise InputError.at(path, number, problem)
        elif layer := _LAYER.fullmatch(line.rstrip()):
            table.header.add_layer(*layer.groups())
        elif (row := _ROW.fullmatch(line.rstrip(" \t"))) and table.sentences:
            reader = reader or _RowReader(table, int(row[3]))
            reader.add(number, row)
        elif line.strip() and not line.startswith("#"):
            problem = f"expected #Text=, or a row of id, offsets and token in tabs: {quote(line)}"
            raise InputError.at(path, number, problem)
    if table.sentences and not table.sentences[-1].has_all_rows:
        raise InputError.at(path, number, "the file ends before the rows of its last words")
    return table


class _RowReader:
    """Reads the rows of a table's last sentence."""

    def __init__(self, table: Table, first_offset: int) -> None:
        self._table = table
        self._sentence = sentence = table.sentences[-1]
        self._text = sentence.text
        offsets = utf16_offsets(self._text)
        sentence.start = first_offset - (len(self._text) - len(self._text.lstrip()))
        sentence.end = sentence.start + offsets[-1]
        self._characters = {sentence.start + offset: i for i, offset in enumerate(offsets)}

    def add(self, line: int, row: re.Match) -> None:
        path, width = self._table.path, self._table.header.width
        token, *cells = row[5].split("\t")
        if len(cells) != width:
            problem = f"expected {width} columns after the token, found {len(cells)}"
            raise InputError.at(path, line, problem)
        start, end = (self._characters.get(int(offset), -1) for offset in (row[3], row[4]))
        if row[2] and row[3] == row[4]:
            # An empty span may lie outside its sentence.
            start = end = 0
        elif min(start, end) < 0 or self._text[start:end] not in (token, unescape(token)):
            problem = (
                f"#Text= does not have {quote(token)} at {row[3]}-{row[4]}; offsets count "
                "UTF-16 units, and the text must not be edited"
            )
            raise InputError.at(path, line, problem)
        self._sentence.rows.append(Row(line, row[1] + (row[2] or ""), row[1], start, end, cells))
