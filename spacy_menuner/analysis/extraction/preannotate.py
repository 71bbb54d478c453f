"""Choosing the reviews whose correction would teach the most, and never losing a correction."""

import heapq
from collections.abc import Iterable
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ...corpus.checkpoints import fingerprint
from ...corpus.webanno.writer import webanno_lines
from ...corpus.writing import write_text
from ...errors import InputError
from .dishes import dish_entities, readable, score_of


def least_certain(nlp: Language, reviews: Iterable[str], count: int | None) -> list[Doc]:
    """In the order of their lowest score. Reviews with no score come last."""
    # WebAnno's sentences neither start nor end with whitespace.
    texts = filter(None, (readable(review).strip() for review in reviews))
    docs = tqdm(map(_with_dishes_alone, nlp.pipe(texts)), unit=" reviews", mininterval=2)
    return heapq.nsmallest(count, docs, key=_certainty) if count else sorted(docs, key=_certainty)


def refuse_corrected(path: Path) -> None:
    """A file may be replaced only while it is as `write_preannotations` left it."""
    if not path.exists() or not path.stat().st_size:
        return
    record = _record_of(path)
    if not record.is_file() or record.read_text(encoding="utf-8") != fingerprint(None, [path]):
        raise InputError(
            f"{path} may hold corrections, as it is not known to be an untouched preannotation; "
            "name another file, or remove this one"
        )


def write_preannotations(path: Path, docs: list[Doc]) -> None:
    refuse_corrected(path)
    write_text(path, "".join(f"{line}\n" for line in webanno_lines(docs)))
    write_text(_record_of(path), fingerprint(None, [path]))


def _record_of(path: Path) -> Path:
    # The format has no place for a comment.
    return path.with_name(f".{path.name}.checksum")


def _with_dishes_alone(doc: Doc) -> Doc:
    doc.set_ents(dish_entities(doc))
    return doc


def _certainty(doc: Doc) -> float:
    return min((score for score in map(score_of, doc.ents) if score is not None), default=2.0)
