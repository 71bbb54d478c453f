"""Reading annotations of any supported format."""

import re
from pathlib import Path

from ..errors import InputError
from ..files import File, content_suffix, read_lines
from .conversion import Conversion
from .docbin import read_docs
from .exports import annotation_files
from .iob import read_iob
from .semeval import read_semeval
from .webanno.reader import read_webanno

_FORMATS = {
    "xml": re.compile(r"\s*<(\?xml|sentences|Reviews)\b"),
    "tsv3": re.compile(r'\s*"?#FORMAT=WebAnno TSV 3', re.IGNORECASE),
    "tsv2": re.compile(r"\s*(# *(de\.tudarmstadt|webanno)\.|#id=\d)"),
}


def convert(
    source: Path,
    *,
    default_label: str = "MENU",
    layer: str | None = None,
    annotator: str | None = None,
) -> Conversion:
    """One Doc for each sentence of a file, a folder or a zip."""
    if not default_label.strip():
        raise InputError("--label must not be empty")
    conversion = Conversion(default_label.strip().upper())
    if content_suffix(source) == ".spacy":
        conversion.documents = [[doc] for doc in read_docs(source, conversion.nlp.vocab)]
    else:
        files = [(path, _format(path)) for path in annotation_files(source, annotator)]
        # Together, because all must use the same layer.
        read_webanno([path for path, kind in files if kind == "tsv3"], layer, conversion)
        for path, kind in files:
            if kind != "tsv3":
                (read_semeval if kind == "xml" else read_iob)(path, conversion)
    if not any(doc.ents for doc in conversion.docs):
        raise InputError(
            f"{source}: no entity in {len(conversion.docs):,} sentences; expected labelled spans, "
            f"or tags such as B-MENU in the last column. {conversion.describe_repairs()}"
        )
    return conversion


def _format(path: File) -> str:
    number, line = next((row for row in read_lines(path) if row[1].strip()), (1, ""))
    kind = next((kind for kind, start in _FORMATS.items() if start.match(line)), "iob")
    if kind == "tsv2":
        problem = "this is WebAnno TSV 2; export again, choosing the format WebAnno TSV v3"
        raise InputError.at(path, number, problem)
    return kind
