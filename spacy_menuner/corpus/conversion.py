"""What reading annotations gives: Docs, and an account of all that was repaired."""

from collections import Counter
from dataclasses import dataclass, field

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..files import File
from .tokenizer import add_review_rules

_LINES_SHOWN = 20


@dataclass
class Conversion:
    # For entities that have no label.
    default_label: str
    nlp: Language = field(default_factory=lambda: add_review_rules(spacy.blank("en")))
    # The sentences of each source document.
    documents: list[list[Doc]] = field(default_factory=list)
    # The lines of each repair in each file.
    repairs: dict[tuple[str, str], list[int]] = field(default_factory=dict)

    @property
    def docs(self) -> list[Doc]:
        return [doc for document in self.documents for doc in document]

    def note(self, repair: str, path: File, line: int) -> None:
        self.repairs.setdefault((repair, str(path)), []).append(line)

    def describe_repairs(self) -> str:
        report = [f"{sum(map(len, self.repairs.values())):,} repairs"]
        for (repair, path), lines in self.repairs.items():
            shown = ", ".join(map(str, sorted(lines)[:_LINES_SHOWN]))
            more = ", ..." if len(lines) > _LINES_SHOWN else ""
            report.append(f"  {len(lines):,} x {repair}: {path}, line {shown}{more}")
        return "\n".join(report)


def describe_docs(docs: list[Doc]) -> str:
    entities = Counter(entity.label_ for doc in docs for entity in doc.ents)
    labels = ", ".join(f"{name} {count:,}" for name, count in entities.most_common())
    return f"{len(docs):,} sentences, {entities.total():,} entities ({labels})"
