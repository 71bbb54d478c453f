"""Choosing the reviews whose correction would teach the most, and never losing a correction."""

import heapq
from collections.abc import Iterable
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ...corpus.checkpoints import fingerprint
from ...corpus.gold import Target, set_targets
from ...corpus.scraped import plain_text
from ...corpus.webanno.writer import webanno_lines
from ...corpus.writing import write_text
from ...errors import InputError
from ...pipeline.dishes import dish_entities, score_of
from .dishes import extension, readable

_sentiment_score_of = extension("menu_sentiment_score")


def least_certain(nlp: Language, reviews: Iterable[str], count: int | None) -> list[Doc]:
    """In the order of their lowest score. Reviews with no score come last.

    They are read as `extract` reads them, so that the corrections teach what it will meet.
    """
    # WebAnno's sentences neither start nor end with whitespace.
    texts = filter(None, (plain_text(readable(review)).text.strip() for review in reviews))
    docs = tqdm(map(_as_gold, nlp.pipe(texts)), unit=" reviews", mininterval=2)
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


def _as_gold(doc: Doc) -> Doc:
    """With its dishes alone, and what is said of them in the gold layers."""
    doc.set_ents(dish_entities(doc))
    targets = []
    for dish in doc.ents:
        if polarity := getattr(dish._, "menu_sentiment", None):
            opinions = tuple((words.start_char, words.end_char) for words in dish._.menu_opinions)
            targets.append(Target(dish.start_char, dish.end_char, polarity, opinions))
    set_targets(doc, targets)
    return doc


def _certainty(doc: Doc) -> float:
    scores = (read(dish) for dish in doc.ents for read in (score_of, _sentiment_score_of))
    return min((score for score in scores if score is not None), default=2.0)
