"""Reading and writing `.spacy` corpora."""

import zlib
from collections.abc import Iterable
from pathlib import Path

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..errors import InputError
from ..writing import replacing


def read_docs(path: Path, vocab: Vocab) -> list[Doc]:
    try:
        return list(DocBin().from_disk(path).get_docs(vocab))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    except (ValueError, zlib.error) as error:
        raise InputError(f"{path}: not a .spacy corpus; `menuner convert` makes one") from error


def write_docs(path: Path, docs: Iterable[Doc]) -> None:
    check_corpus_name(path)
    with replacing(path) as draft:
        DocBin(docs=docs).to_disk(draft)


def check_corpus_name(path: Path) -> None:
    if path.suffix != ".spacy":
        raise InputError(f"{path}: the name must end in .spacy, or spaCy will not read the file")
