"""What the catalogue says of marked names. A new label may stand for one of its kinds."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from spacy.tokens import Doc, Span

from ...linking.linker import Linker

_MIN_NAMES = 3
_MIN_SHARE = 0.75


def kinds_of(doc: Doc) -> list[tuple[Span, str]]:
    """The entities that the catalogue knows, each with its kind."""
    entities = {(entity.start_char, entity.end_char): entity for entity in doc.ents}
    links = _linker().link(doc.text, list(entities), None, find=False) if entities else []
    return [(entities[link[:2]], link.kind) for link in links if link.kind]


def kind_of_label(references: Sequence[Doc], label: str) -> str | None:
    """The kind that most of the label's names have, if most names of that kind have the label."""
    names = {(e.text.lower(), e.label_, kind) for doc in references for e, kind in kinds_of(doc)}
    own = Counter(kind for _, given, kind in names if given == label)
    for kind, count in own.most_common(1):
        of_kind = sum(other == kind for *_, other in names)
        if count >= max(_MIN_NAMES, _MIN_SHARE * own.total(), _MIN_SHARE * of_kind):
            return kind
    return None


@cache
def _linker() -> Linker:
    return Linker()
