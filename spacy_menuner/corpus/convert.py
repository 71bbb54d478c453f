"""Reading annotations of any supported format."""

from collections.abc import Iterable
from pathlib import Path

from ..errors import InputError
from .aspects import read_asote, read_memd
from .conversion import Conversion
from .docbin import read_docs
from .exports.files import Finder
from .files import content_suffix
from .formats import UNREAD, format_of
from .iob import read_iob
from .labels import find_reviews, read_labels
from .semeval import read_semeval
from .tools.read import TOOLS, read_tools
from .webanno.reader import read_webanno

_READERS = {"xml": read_semeval, "memd": read_memd, "asote": read_asote, "iob": read_iob}


def convert(
    source: Path,
    *,
    default_label: str = "MENU",
    layer: str | None = None,
    annotator: str | None = None,
    unfinished: bool = False,
    reviews: Iterable[str] = (),
    may_be_empty: bool = False,
) -> Conversion:
    """One Doc for each sentence of a file, a folder or a zip, or for each text of a label file.

    Stand-off labels find their text among `reviews`. With `may_be_empty`, no entity is needed.
    """
    if not default_label.strip():
        raise InputError("--label must not be empty")
    conversion = Conversion(default_label.strip().upper())
    if content_suffix(source) == ".spacy":
        conversion.documents = [[doc] for doc in read_docs(source, conversion.nlp.vocab)]
    else:
        found = Finder(conversion, annotator, unfinished).find(source)
        files = [(file, format_of(file.path)) for file in found]
        # Together, because all must use the same layer.
        read_webanno([file for file, kind in files if kind == "tsv3"], layer, conversion)
        exports = [(file.path, kind) for file, kind in files if kind in TOOLS]
        read_tools(exports, conversion, annotator=annotator, unfinished=unfinished)
        texts = find_reviews([file.path for file, kind in files if kind == "labels"], reviews)
        for (path, _), kind in files:
            if kind in UNREAD:
                conversion.leave_out(UNREAD[kind], path)
            elif kind == "labels":
                read_labels(path, texts, conversion)
            elif kind in _READERS:
                _READERS[kind](path, conversion)
    if conversion.left_out and not conversion.documents:
        raise InputError(f"{source}: nothing is left to read{conversion.describe_left_out()}")
    if not (may_be_empty or any(doc.ents for doc in conversion.docs)):
        raise InputError(
            f"{source}: no entity in {len(conversion.docs):,} sentences; expected labelled spans, "
            "or tags such as B-MENU in the last column. From WebAnno or INCEpTION, a custom layer "
            f"needs the WebAnno TSV 3 export, as CoNLL leaves it out. {conversion.describe()}"
        )
    return conversion
