"""Reading token-per-line annotation files: CoNLL, and WebAnno's IOB export."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ..errors import InputError, quote
from .files import File, read_lines

# BILOU's L and U are BIOES's E and S.
_PREFIXES = {"B": "B", "I": "I", "E": "E", "S": "S", "L": "E", "U": "S"}
_ENTITY_TAG = re.compile(r"([BIESLU])(?:[-_](\S.*))?", re.IGNORECASE)
_LABELLED_TAG = re.compile(r"[BIESLU]-\w.*")
_CHUNK_TAG = re.compile(r"O|[BI]-\w+")
_NO_TAG = {"", "_", "-", "-X-"}
_DOCUMENT_START = "-DOCSTART-"


class Row(NamedTuple):
    line: int
    word: str
    tag: str  # part of speech, or ""
    prefix: str  # B, I, E, S or O
    label: str  # "" for O and for a bare prefix


def read_sentences(path: File) -> Iterator[tuple[int, list[Row]]]:
    """Yield each sentence's document number and rows.

    Columns are: token, [POS tag, [chunk,]] entity tag.
    """
    sentence: list[Row] = []
    width = document = 0
    for number, line in chain(read_lines(path), [(0, "")]):
        columns = _split(line)
        if not columns or columns[0].upper().startswith(_DOCUMENT_START):
            if sentence:
                _refuse_numbered(sentence, width, path)
                yield document, sentence
            sentence = []
            document += bool(columns)
        elif sentence or not _is_comment(columns, width):
            columns = columns if "\t" in line else _with_whole_label(columns)
            width = width or len(columns)
            sentence.append(_row(columns, width, path, number))


def _refuse_numbered(rows: list[Row], width: int, path: File) -> None:
    if width > 2 and len(rows) > 3 and all(row.word == str(i) for i, row in enumerate(rows, 1)):
        problem = (
            "the first column numbers the tokens, as in GermEval; "
            "keep only the tokens and one column of entity tags"
        )
        raise InputError.at(path, rows[0].line, problem)


def _split(line: str) -> list[str]:
    line = line.rstrip()
    if "\t" in line:
        return [column.strip() for column in line.split("\t")]
    # Only plain spaces separate: a no-break space may be part of a token.
    return [column for column in line.split(" ") if column]


def _with_whole_label(columns: list[str]) -> list[str]:
    """Label Studio writes `B-Menu Item`, though spaces part its columns."""
    starts = [i for i, column in enumerate(columns) if i and _LABELLED_TAG.fullmatch(column)]
    if not starts or _parse_entity_tag(columns[-1]):
        return columns
    return [*columns[: starts[-1]], " ".join(columns[starts[-1] :])]


def _is_comment(columns: list[str], width: int) -> bool:
    """`# text = ...` above a sentence is a comment, but `# O` and `#1 O` are tokens."""
    if columns[0].split(" ")[0] != "#" or len(columns) == width:
        return False
    return len(columns) > 4 or _parse_entity_tag(columns[-1]) is None


def _row(columns: list[str], width: int, path: File, line: int) -> Row:
    found = quote(" ".join(columns))
    if not 2 <= len(columns) <= 4:
        problem = f"expected 2 to 4 columns, separated by tabs or spaces, found {found}"
        raise InputError.at(path, line, problem)
    if len(columns) != width:
        problem = (
            f"expected {width} columns as in the lines above, found {len(columns)} in {found}; "
            "a token with a space in it needs tabs between the columns"
        )
        raise InputError.at(path, line, problem)
    if not columns[0].strip():
        raise InputError.at(path, line, f"expected a token in the first column, found {found}")
    entity_tag = _parse_entity_tag(columns[-1])
    if entity_tag is None:
        problem = f"expected a tag such as O, B-MENU or I-MENU last, found {quote(columns[-1])}"
        raise InputError.at(path, line, problem)
    tag = columns[1] if width > 2 else ""
    if tag in _NO_TAG or _CHUNK_TAG.fullmatch(tag):
        tag = ""
    return Row(line, columns[0], tag, *entity_tag)


def _parse_entity_tag(text: str) -> tuple[str, str] | None:
    if text.upper() == "O":
        return "O", ""
    match = _ENTITY_TAG.fullmatch(text)
    return (_PREFIXES[match[1].upper()], match[2] or "") if match else None
