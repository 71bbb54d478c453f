"""From the sets to one folder, in which no training text is a dev or test sentence of any set."""

from collections.abc import Iterable
from pathlib import Path

from spacy.tokens import Doc

from ...corpus.docbin import join_corpora, write_docs
from ...corpus.gold import get_targets, has_polarity
from ...corpus.overlap import Overlap, letters
from ...corpus.sentences import sents_of
from ...corpus.writing import replacing
from .sets import Sets

# Its sentences are largely those of SemEval's dev and test sets.
_NOT_CALIBRATED_ON = "rest16-dev"
# How often a set stands in train. People labelled these, and they are harder than ours.
_REPEATS = {"semeval-train": 3, "mams-train": 4, "memd-train": 3}


def write_opinions(sets: Sets, unseen: Iterable[Doc], output: Path) -> Sets:
    """Return the labelled corpora. `unseen` is more text that must not be trained on."""
    held = {name: docs for name, docs in sets.items() if not name.endswith("-train")}
    excluded = [doc for docs in held.values() for doc in docs]
    train = _training({n: d for n, d in sets.items() if n not in held}, [*excluded, *unseen])
    dev = [name for name in held if name.endswith("-dev") and name != _NOT_CALIBRATED_ON]
    files = {name: docs for name, docs in sorted((train | held).items()) if docs} | {
        "dev": [doc for name in dev for doc in held[name] if has_polarity(doc)]
    }
    with replacing(output) as draft:
        for name, docs in files.items():
            write_docs(draft / f"{name}.spacy", docs)
        parts = sorted(draft.glob("*-train.spacy"))
        join_corpora(draft / "train.spacy", [p for p in parts for _ in range(_repeats(p.stem))])
        write_docs(draft / "excluded.spacy", map(_text_alone, excluded))
    return files | {"train": [doc for name, docs in train.items() for doc in docs * _repeats(name)]}


def _repeats(name: str) -> int:
    return _REPEATS.get(name, 1)


def _text_alone(doc: Doc) -> Doc:
    """Layers take most of the time that reading and writing a Doc does."""
    return Doc(doc.vocab, [token.text for token in doc], [bool(token.whitespace_) for token in doc])


def _training(sets: Sets, held: list[Doc]) -> Sets:
    """A review is not lost for a sentence with no target, such as `We will be back.`"""
    if not sets:
        return {}
    overlap = Overlap(doc.text for doc in held)
    held_sentences = {key for doc in held for key in _sentences(doc).values()}
    seen: set[str] = set()
    kept: Sets = {name: [] for name in sets}
    for name, docs in sets.items():
        for doc in docs:
            starts, whole = [target.start for target in get_targets(doc)], letters(doc.text)
            if whole in seen or not (starts or doc.has_annotation("ENT_IOB")):
                continue
            judged = {key for at, key in _sentences(doc).items() if any(i in at for i in starts)}
            if held_sentences.isdisjoint({whole, *judged}) and doc.text not in overlap:
                seen.add(whole)
                kept[name].append(doc)
    return kept


def _sentences(doc: Doc) -> dict[range, str]:
    """The letters of each, by its place in the text."""
    return {range(span.start_char, span.end_char): letters(span.text) for span in sents_of(doc)}
