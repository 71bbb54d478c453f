"""Reading corrected reviews, and refusing what would teach the wrong thing."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from spacy.tokens import Doc

from ...analysis.evaluation.scores import entity_labels
from ...corpus.conversion import Conversion
from ...corpus.convert import convert
from ...corpus.tables.cells import cell, rows_under
from ...errors import InputError
from ...pipeline.dishes import DISH_LABEL
from .kinds import kind_of_label, kinds_of

MAX_WORDS = 30_000
# So many dishes of the catalogue, and none of them marked, is no accident.
_LOST_DISHES = 10


def read_corrected(
    source: Path,
    *,
    label: str,
    layer: str | None,
    annotator: str | None,
    unfinished: bool,
    reviews: Iterable[str],
) -> Conversion:
    try:
        conversion = convert(
            source,
            default_label=label,
            layer=layer,
            annotator=annotator,
            unfinished=unfinished,
            reviews=reviews,
            may_be_empty=True,
        )
        if not any(doc.text.strip() for doc in conversion.docs):
            raise InputError(f"{source}: no corrected review in it")
    except InputError:
        if _holds_rulings(source):
            raise InputError(
                f"{source} is a table of rulings for the linker; give it to `menuner extract` or "
                "`menuner report` as --corrections. `update` learns from whole reviews with their "
                "dishes marked, such as a corrected file of `menuner preannotate`"
            ) from None
        raise
    if (words := sum(map(len, conversion.docs))) > MAX_WORDS:
        raise InputError(
            f"{source} has {words:,} words, and `update` takes {MAX_WORDS:,}; "
            "give them in parts, or train on them with `make own`"
        )
    return conversion


def check_labels(references: Sequence[Doc], found: Sequence[Doc], labels: Sequence[str]) -> None:
    """`found` has the pipeline's answers, and `labels` are those that it knows."""
    marked = entity_labels(references)
    if DISH_LABEL not in labels or DISH_LABEL in marked:
        return
    for label in sorted(marked.difference(labels)):
        if kind_of_label(references, label) == "dish":
            raise InputError(
                f"the corrections label their dishes {label}, and the pipeline {DISH_LABEL}; "
                f"rename the label to {DISH_LABEL}"
            )
    if not marked and (lost := sum(map(len, map(kinds_of, found)))) >= _LOST_DISHES:
        raise InputError(
            f"the corrections mark nothing, though they name {lost:,} known dishes, which would be "
            "unlearned. From WebAnno or INCEpTION, export WebAnno TSV 3, as CoNLL leaves out a "
            "custom layer"
        )


def _holds_rulings(path: Path) -> bool:
    with suppress(InputError, OSError):
        return any(cell(row, ["mention"]) for row in rows_under(path, ["mention"], "rulings"))
    return False
