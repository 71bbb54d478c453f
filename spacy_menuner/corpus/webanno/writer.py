"""Writing Docs for correction. Each becomes one of the format's sentences."""

from collections.abc import Iterable, Iterator

from spacy.tokens import Doc

from .text import escape_label, escape_text, utf16_offsets

# The built-in layer, so that the file imports into a new project with nothing to set up.
_HEADER = "#T_SP=de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity|value"


def webanno_lines(docs: Iterable[Doc]) -> Iterator[str]:
    """No Doc may be empty, or start with whitespace."""
    yield from ("#FORMAT=WebAnno TSV 3.3", _HEADER, "")
    start = span_id = 0
    for number, doc in enumerate(docs, start=1):
        yield ""
        yield from (f"#Text={escape_text(line)}" for line in doc.text.split("\n"))
        cells = ["_"] * len(doc)
        for entity in doc.ents:
            cell = escape_label(entity.label_)
            if len(entity) > 1:
                span_id += 1
                cell += f"[{span_id}]"
            cells[entity.start : entity.end] = [cell] * len(entity)
        offsets = [start + offset for offset in utf16_offsets(doc.text)]
        words = (token for token in doc if not token.is_space)
        for place, word in enumerate(words, start=1):
            extent = f"{offsets[word.idx]}-{offsets[word.idx + len(word)]}"
            yield f"{number}-{place}\t{extent}\t{word.text}\t{cells[word.i]}\t"
        start = offsets[-1] + 1
