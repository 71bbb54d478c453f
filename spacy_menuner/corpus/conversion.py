"""What reading annotations gives: Docs, and an account of all that was repaired or left out."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from .files import File
from .gold import get_targets
from .tokenizer import add_review_rules

_LINES_SHOWN = 20
_NAMES_SHOWN = 5


@cache
def _english() -> Language:
    return add_review_rules(spacy.blank("en"))


@dataclass
class Conversion:
    # For entities that have no label.
    default_label: str
    nlp: Language = field(default_factory=_english)
    # The sentences of each source document.
    documents: list[list[Doc]] = field(default_factory=list)
    # The lines of each repair in each file.
    repairs: dict[tuple[str, str], list[int]] = field(default_factory=dict)
    # The files and documents that were not read, by reason.
    left_out: dict[str, list[str]] = field(default_factory=dict)

    @property
    def docs(self) -> list[Doc]:
        return [doc for document in self.documents for doc in document]

    def note(self, repair: str, path: File, line: int) -> None:
        self.repairs.setdefault((repair, str(path)), []).append(line)

    def leave_out(self, reason: str, document: object) -> None:
        self.left_out.setdefault(reason, []).append(str(document))

    def describe(self) -> str:
        report = [f"{sum(map(len, self.repairs.values())):,} repairs"]
        for (repair, path), lines in self.repairs.items():
            shown = ", ".join(map(str, sorted(lines)[:_LINES_SHOWN]))
            more = ", ..." if len(lines) > _LINES_SHOWN else ""
            report.append(f"  {len(lines):,} x {repair}: {path}, line {shown}{more}")
        return "\n".join(report) + self.describe_left_out()

    def describe_left_out(self) -> str:
        """Lines to add to a message, if anything was."""
        if not self.left_out:
            return ""
        report = ["", f"{sum(map(len, self.left_out.values())):,} documents left out"]
        for reason, names in self.left_out.items():
            more = ", ..." if len(names) > _NAMES_SHOWN else ""
            report.append(f"  {len(names):,} x {reason}: {', '.join(names[:_NAMES_SHOWN])}{more}")
        return "\n".join(report)


def describe_docs(docs: list[Doc]) -> str:
    entities = Counter(entity.label_ for doc in docs for entity in doc.ents)
    labels = ", ".join(f"{name} {count:,}" for name, count in entities.most_common())
    targets = [target for doc in docs for target in get_targets(doc)]
    layers = {
        "a polarity": sum(bool(target.polarity) for target in targets),
        "opinion words": sum(bool(target.opinions) for target in targets),
        "a link": sum(bool(target.link) for target in targets),
    }
    known = "".join(f", {count:,} with {layer}" for layer, count in layers.items() if count)
    return f"{len(docs):,} sentences, {entities.total():,} entities ({labels}){known}"
