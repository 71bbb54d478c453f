"""Reading word vectors from text, as GloVe, word2vec and fastText write them."""

from collections.abc import Iterator
from pathlib import Path

import numpy

from ..errors import InputError, quote
from .files import read_lines


def read_glove(path: Path) -> Iterator[tuple[str, numpy.ndarray]]:
    """A word and its numbers on each line. A first line of two whole numbers is skipped."""
    width = 0
    for number, line in read_lines(path):
        # Not split(): some of GloVe's words are made of other kinds of space.
        fields = [field for field in line.replace("\t", " ").split(" ") if field]
        if not fields or (not width and len(fields) == 2 and "".join(fields).isdecimal()):
            continue
        width = width or max(1, len(fields) - 1)
        try:
            vector = numpy.array(fields[-width:], dtype=numpy.float16)
        except ValueError:
            vector = numpy.array([numpy.nan])
        if len(fields) <= width or not numpy.isfinite(vector).all():
            problem = f"expected a word and {width} numbers between spaces, found {quote(line)}"
            raise InputError.at(path, number, problem)
        yield " ".join(fields[:-width]), vector
    if not width:
        raise InputError(f"{path}: the file has no vector")
