"""Training subword vectors on a domain's raw text."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
from spacy.language import Language
from spacy.training.initialize import convert_vectors

from ...corpus.overlap import Overlap
from ...corpus.sentences import split_sentences
from ...corpus.tokenizer import add_review_rules
from ...errors import InputError

_MIN_COUNT = 2
_MIN_WORDS = 100
_MAX_EPOCHS = 50
# Threads race for the rows, so that no two runs agree. Only a long run is worth that.
_WORDS_FOR_A_THREAD = 1_000_000


def train_vectors(
    texts: Iterable[str], excluded: Overlap, *, width: int, rows: int, words: int
) -> Language:
    """A pipeline of floret vectors alone, trained on about `words` words, repeats included."""
    import floret

    nlp = spacy.blank("en")
    with TemporaryDirectory() as folder:
        corpus, table = Path(folder, "text.txt"), Path(folder, "vectors.floret")
        count = 0
        with corpus.open("w", encoding="utf-8") as file:
            for sentence in _sentences(texts, excluded):
                print(*sentence, file=file)
                if (count := count + len(sentence)) >= words:
                    break
        if count < _MIN_WORDS:
            raise InputError(f"vectors need at least {_MIN_WORDS} words of text, found {count}")
        model = floret.train_unsupervised(
            str(corpus),
            model="skipgram",
            mode="floret",
            dim=width,
            bucket=rows,
            hashCount=2,
            minn=3,
            maxn=5,
            minCount=_MIN_COUNT,
            epoch=min(_MAX_EPOCHS, max(1, round(words / count))),
            thread=min(os.cpu_count() or 1, max(1, words // _WORDS_FOR_A_THREAD)),
            verbose=0,
        )
        model.save_floret_vectors(str(table))
        convert_vectors(nlp, table, truncate=0, prune=0, mode="floret")
    nlp.meta["description"] = f"{width}-wide subword vectors, from {count:,} words"
    return nlp


def _sentences(texts: Iterable[str], excluded: Overlap) -> Iterator[list[str]]:
    nlp = add_review_rules(spacy.blank("en"))
    for doc in map(nlp.make_doc, texts):
        for sentence in split_sentences(doc):
            if doc[sentence.in_doc].text not in excluded:
                yield sentence.texts
