"""Convert the Madison reviews, whose dishes are marked <like this>, to a spaCy corpus.

python benchmarks/madison.py dev_set.jsonl corpus/madison.spacy
"""

import re
from pathlib import Path

import spacy
import typer

from spacy_menuner.corpus.conversion import describe_docs
from spacy_menuner.corpus.docbin import write_docs
from spacy_menuner.corpus.parts import Part, to_doc
from spacy_menuner.corpus.reviews import ReviewSource


def main(source: Path, output: Path) -> None:
    nlp = spacy.blank("en")
    docs = []
    for review in ReviewSource(source).texts():
        texts = re.split(r"<([^<>\n]+)>", review)
        docs.append(to_doc(nlp, (Part(t, "MENU" if i % 2 else "") for i, t in enumerate(texts))))
    write_docs(output, docs)
    print(f"{output}: {describe_docs(docs)}")


if __name__ == "__main__":
    typer.run(main)
