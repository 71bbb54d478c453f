"""Reading MEMD's JSON and ASOTE's JSON Lines, whose offsets count words."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

from spacy.tokens import Doc

from ..errors import InputError
from .conversion import Conversion
from .files import File
from .gold import Extent
from .json_files import open_json
from .spacing import restore_spaces, unescape
from .spans import RawSpan, build_doc

# The labels of MEMD's food and drink targets, and of all others.
FOOD, _ASPECT = "FOOD", "ASPECT"
_IMPLICIT = -1


class _Sentence:
    """Words, spaced as people type them."""

    def __init__(self, tokens: list[str]) -> None:
        self._words = [unescape(token) for token in tokens]
        spaces = restore_spaces(self._words)
        spaced = [word + " " * space for word, space in zip(self._words, spaces, strict=True)]
        self._starts = [0, *accumulate(map(len, spaced))]
        self.text = "".join(spaced)

    def extent(self, start: int, end: int) -> Extent:
        if not 0 <= start < end <= len(self._words):
            raise ValueError(f"words {start} to {end}, in a sentence of {len(self._words)}")
        return self._starts[start], self._starts[end - 1] + len(self._words[end - 1])


def read_memd(path: File, conversion: Conversion) -> None:
    for line, record, _ in open_json(path)():
        with expecting("MEMD's raw_words and quadruples", path, line):
            sentence = _Sentence(record["raw_words"].split())
            spans = list(_memd_spans(record["quadruples"], sentence, line))
        conversion.documents.append([build_doc(sentence.text, spans, path, conversion)])


def _memd_spans(quadruples: list[Any], sentence: _Sentence, line: int) -> Iterator[RawSpan]:
    targets = defaultdict(list)
    for quadruple in quadruples:
        if (aspect := quadruple["aspect"])["from"] != _IMPLICIT:
            targets[sentence.extent(aspect["from"], aspect["to"])].append(quadruple)
    for extent, said in targets.items():
        is_food = any(one["category"].startswith(("Food#", "Drinks#")) for one in said)
        explicit = (one["opinion"] for one in said if one["opinion"]["from"] != _IMPLICIT)
        opinions = tuple(sentence.extent(words["from"], words["to"]) for words in explicit)
        polarities = tuple(str(one["sentiment"]) for one in said)
        yield RawSpan(*extent, FOOD if is_food else _ASPECT, line, polarities, opinions)


def read_asote(path: File, conversion: Conversion) -> None:
    """A sentence is repeated for each of its targets, anywhere in the file."""
    sentences = defaultdict(list)
    for row in open_json(path)():
        sentences[str(row[1].get("words"))].append(row)
    conversion.documents += [[_asote_doc(rows, path, conversion)] for rows in sentences.values()]


def _asote_doc(rows: list[tuple[int, Any, str | None]], path: File, conversion: Conversion) -> Doc:
    spans = []
    for line, record, _ in rows:
        with expecting("ASOTE's words, aspect_term, polarity and opinions", path, line):
            sentence = _Sentence(record["words"])
            if term := record.get("aspect_term"):
                said = (pair.get("opinion_term") for pair in record["opinions"])
                opinions = tuple(sentence.extent(one["start"], one["end"]) for one in said if one)
                extent = sentence.extent(term["start"], term["end"])
                spans.append(RawSpan(*extent, _ASPECT, line, (str(record["polarity"]),), opinions))
    return build_doc(sentence.text, spans, path, conversion)


@contextmanager
def expecting(shape: str, path: File, line: int) -> Iterator[None]:
    """Inside, a JSON record of another shape is the file's fault."""
    try:
        yield
    except KeyError as error:
        raise InputError.at(path, line, f"expected {shape}, found no {error}") from error
    except (AttributeError, TypeError, ValueError) as error:
        raise InputError.at(
            path, line, f"expected {shape}, found a wrong value: {error}"
        ) from error
