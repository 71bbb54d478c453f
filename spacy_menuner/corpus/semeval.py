"""Reading the aspect terms of SemEval-2014 and the opinion targets of SemEval-2016."""

from itertools import groupby
from typing import Any

from lxml import etree
from spacy.tokens import Doc

from ..errors import InputError, quote
from .conversion import Conversion
from .files import File, read_lines
from .spans import RawSpan, build_doc

_LABEL = "ASPECT"
# The elements that mark a span, and the attribute that repeats its text.
_NAME_ATTRIBUTES = {"aspectTerm": "term", "Opinion": "target"}


def read_semeval(path: File, conversion: Conversion) -> None:
    source = "\n".join(line for _, line in read_lines(path))
    try:
        root = etree.fromstring(source.encode(), etree.XMLParser(encoding="utf-8"))
    except etree.XMLSyntaxError as error:
        raise InputError.at(path, error.lineno or 1, f"not well-formed XML: {error.msg}") from error
    sentences = list(root.iter("sentence"))
    if not sentences:
        problem = "expected SemEval XML, with <sentence> elements; from WebAnno, export TSV 3"
        raise InputError.at(path, root.sourceline, problem)
    # In 2014 there are no reviews, and each sentence stands alone.
    for _, review in groupby(sentences, key=lambda s: next(s.iterancestors("Review"), s)):
        conversion.documents.append([_doc(sentence, path, conversion) for sentence in review])


def _doc(sentence: Any, path: File, conversion: Conversion) -> Doc:
    text = sentence.findtext("text")
    if text is None:
        raise InputError.at(path, sentence.sourceline, "expected a <text> in this <sentence>")
    spans = []
    for element in sentence.iter(*_NAME_ATTRIBUTES):
        name, line = element.get(_NAME_ATTRIBUTES[element.tag], "NULL"), element.sourceline
        if name == "NULL":
            conversion.note("an opinion with a NULL target marks no span", path, line)
            continue
        offsets = element.get("from", ""), element.get("to", "")
        if not all(offset.isdecimal() and int(offset) <= len(text) for offset in offsets):
            problem = f"expected from and to between 0 and {len(text)}, found {offsets}"
            raise InputError.at(path, line, problem)
        start, end = map(int, offsets)
        if text[start:end].casefold().split() != name.casefold().split():
            problem = f"expected {quote(name)} at {start}-{end}, found {quote(text[start:end])}"
            raise InputError.at(path, line, problem)
        polarity = element.get("polarity")
        spans.append(RawSpan(start, end, _LABEL, line, (polarity,) if polarity else ()))
    return build_doc(text, spans, path, conversion)
