"""Reading and writing `.spacy` corpora."""

import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import srsly
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..errors import InputError
from .writing import replacing

_STAMP = "menuner"


def read_docs(path: Path, vocab: Vocab) -> list[Doc]:
    try:
        return list(DocBin().from_disk(path).get_docs(vocab))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    except (ValueError, zlib.error) as error:
        raise InputError(f"{path}: not a .spacy corpus; `menuner convert` makes one") from error


def write_docs(path: Path, docs: Iterable[Doc], *, stamp: dict[str, Any] | None = None) -> None:
    """spaCy ignores a stamp, and drops it if it saves the corpus again."""
    check_corpus_name(path)
    content = DocBin(docs=docs).to_bytes()
    if stamp:
        content = zlib.compress(srsly.msgpack_dumps(_unpack(content) | {_STAMP: stamp}))
    with replacing(path) as draft:
        draft.write_bytes(content)


def join_corpora(path: Path, parts: Iterable[Path]) -> None:
    """Far quicker than writing their Docs again."""
    joined = DocBin()
    for part in parts:
        joined.merge(DocBin().from_disk(part))
    with replacing(path) as draft:
        joined.to_disk(draft)


def read_stamp(path: Path) -> dict[str, Any]:
    """Empty for anything but a corpus that was written with one."""
    try:
        return _unpack(path.read_bytes()).get(_STAMP, {})
    except (OSError, TypeError, ValueError, zlib.error):
        return {}


def _unpack(content: bytes) -> dict[str, Any]:
    return dict(srsly.msgpack_loads(zlib.decompress(content)))


def check_corpus_name(path: Path) -> None:
    if path.suffix != ".spacy":
        raise InputError(f"{path}: the name must end in .spacy, or spaCy will not read the file")
