"""Reading annotations of any supported format."""

import re
from collections.abc import Iterable
from pathlib import Path

from ..errors import InputError
from .aspects import read_asote, read_memd
from .conversion import Conversion
from .docbin import read_docs
from .exports.files import Finder
from .files import File, content_suffix, read_json_lines, read_lines
from .iob import read_iob
from .labels import find_reviews, read_labels
from .semeval import read_semeval
from .webanno.reader import read_webanno

_FORMATS = {
    "xml": re.compile(r"\s*<(\?xml|sentences|Reviews)\b"),
    "tsv3": re.compile(r'\s*"?#FORMAT=WebAnno TSV 3', re.IGNORECASE),
    "tsv2": re.compile(r"\s*(# *(de\.tudarmstadt|webanno)\.|#id=\d)"),
    "memd": re.compile(r'\s*\[\s*(\{\s*("|$)|$)'),
    "labels": re.compile(r'\s*\{\s*"\w+"\s*:'),
}
_READERS = {"xml": read_semeval, "memd": read_memd, "asote": read_asote, "iob": read_iob}
_CONLLU_ROW = re.compile(r"[\d.-]+(\t[^\t]+){9}")


def convert(
    source: Path,
    *,
    default_label: str = "MENU",
    layer: str | None = None,
    annotator: str | None = None,
    unfinished: bool = False,
    reviews: Iterable[str] = (),
) -> Conversion:
    """One Doc for each sentence of a file, a folder or a zip, or for each text of a label file.

    Stand-off labels find their text among `reviews`.
    """
    if not default_label.strip():
        raise InputError("--label must not be empty")
    conversion = Conversion(default_label.strip().upper())
    if content_suffix(source) == ".spacy":
        conversion.documents = [[doc] for doc in read_docs(source, conversion.nlp.vocab)]
    else:
        found = Finder(conversion, annotator, unfinished).find(source)
        files = [(file, _format(file.path)) for file in found]
        # Together, because all must use the same layer.
        read_webanno([file for file, kind in files if kind == "tsv3"], layer, conversion)
        texts = find_reviews([file.path for file, kind in files if kind == "labels"], reviews)
        for (path, _), kind in files:
            if kind == "conllu":
                conversion.leave_out("CoNLL-U, which has no column of entity tags", path)
            elif kind == "labels":
                read_labels(path, texts, conversion)
            elif kind != "tsv3":
                _READERS[kind](path, conversion)
    if conversion.left_out and not conversion.documents:
        raise InputError(f"{source}: nothing is left to read{conversion.describe_left_out()}")
    if not any(doc.ents for doc in conversion.docs):
        raise InputError(
            f"{source}: no entity in {len(conversion.docs):,} sentences; expected labelled spans, "
            f"or tags such as B-MENU in the last column. {conversion.describe()}"
        )
    return conversion


def _format(path: File) -> str:
    number, line = next((row for row in read_lines(path) if row[1].strip()), (1, ""))
    kind = next((kind for kind, start in _FORMATS.items() if start.match(line)), "iob")
    if kind == "tsv2":
        problem = "this is WebAnno TSV 2; export again, choosing the format WebAnno TSV v3"
        raise InputError.at(path, number, problem)
    if kind == "labels" and "words" in next(read_json_lines(path))[1]:
        return "asote"
    if kind == "iob":
        rows = (line for _, line in read_lines(path) if line.strip() and not line.startswith("#"))
        return "conllu" if _CONLLU_ROW.fullmatch(next(rows, "")) else kind
    return kind
