"""A labelled text as a row of parts: its entities, and the stretches between them."""

from collections.abc import Iterable
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc, Span


class Part(NamedTuple):
    text: str
    # "" outside entities, and None where it is not known whether this is one.
    label: str | None


def to_parts(doc: Doc) -> list[Part]:
    parts: list[Part] = []
    for token in doc:
        label = token.ent_type_ if token.ent_iob else None
        gap = doc[token.i - 1].whitespace_ if token.i else ""
        if parts and parts[-1].label == label and token.ent_iob_ != "B":
            parts[-1] = Part(parts[-1].text + gap + token.text, label)
        else:
            parts += [Part(gap, ""), Part(token.text, label)]
    return [part for part in parts if part.text]


def to_doc(nlp: Language, parts: Iterable[Part]) -> Doc:
    """Each part is tokenized alone, so no entity starts or ends inside a token."""
    words: list[str] = []
    spaces: list[bool] = []
    places = []
    for text, label in parts:
        if not label and text.startswith(" ") and spaces and not spaces[-1]:
            text, spaces[-1] = text[1:], True
        tokens = nlp.tokenizer(text)
        places.append((len(words), len(words) + len(tokens), label))
        words += [token.text for token in tokens]
        spaces += [bool(token.whitespace_) for token in tokens]
    doc = Doc(nlp.vocab, words, spaces)
    doc.set_ents(
        [Span(doc, start, end, label) for start, end, label in places if label],
        missing=[doc[start:end] for start, end, label in places if label is None],
    )
    return doc
