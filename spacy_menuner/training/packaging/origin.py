"""The recipe, corpus and terms of a pipeline, which are put into its meta when it is trained."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import srsly

from ...corpus.writing import write_text
from ..resumable.inputs import locate

UNSTATED = "not stated"
_UPDATED = ", updated"
_STARTER = Path("assets/starter")
# project.yml makes these of the starter's files and the written reviews, which have one licence.
_STARTER_CORPORA = (Path("corpus/starter.spacy"), Path("corpus/starter-sentences.spacy"))
_PUBLIC_OPINIONS = (
    "research only for its opinions, which are from SemEval-2014, ASOTE, MAMS, MEMD "
    "and reviews of Yelp and Zomato"
)


class Origin(NamedTuple):
    recipe: str
    corpus: str
    terms: str  # of the data that it learned from

    def __str__(self) -> str:
        return f"Recipe: {self.recipe}. Corpus: {self.corpus}. Terms: {self.terms}."

    @classmethod
    def of(cls, meta: Mapping[str, Any]) -> "Origin":
        """What the meta does not say is never guessed."""
        return cls(*(meta.get(field) or UNSTATED for field in cls._fields))

    @classmethod
    def read(cls, path: Path) -> "Origin":
        return cls.of(srsly.read_json(path) if path.is_file() else {})

    def write(self, path: Path) -> None:
        write_text(path, json.dumps(self._asdict(), indent=2) + "\n")

    def stamp(self, pipeline: Path) -> None:
        meta = pipeline / "meta.json"
        srsly.write_json(meta, srsly.read_json(meta) | self._asdict())

    def with_public_opinions(self) -> "Origin":
        return self._replace(terms=f"{self.terms}; {_PUBLIC_OPINIONS}")

    def corrected(self) -> "Origin":
        if self.recipe.endswith(_UPDATED):
            return self
        corpus, terms = (
            f"{self.corpus}; corrected reviews",
            f"{self.terms}; those of its corrections",
        )
        return Origin(self.recipe + _UPDATED, corpus, terms)

    def taught_by(self, teacher: str, *, distilled: bool) -> "Origin":
        """A teacher's labels bring its terms with them."""
        other = Origin.read((locate(teacher) or Path(teacher)) / "meta.json")
        recipe, corpus, terms = self
        if other.corpus != corpus:
            corpus += f"; its teacher's: {other.corpus}"
        if other.terms != terms:
            terms += f"; its teacher's: {other.terms}"
        return Origin(f"{recipe}, distilled" if distilled else recipe, corpus, terms)


def origin_of_data(
    train: str, others: Iterable[str], *, recipe: str, corpus: str, terms: str
) -> Origin:
    """The starter's name and licence go only to what is learned from the starter's files."""
    if _is_starter(train):
        corpus = corpus or "the model-labelled starter corpus"
        if all(map(_is_starter, filter(None, others))):
            terms = terms or "MIT"
    return Origin(recipe, corpus or Path(train).name, terms or UNSTATED)


def _is_starter(name: str) -> bool:
    path = Path(name).resolve()
    return path.parent == _STARTER.resolve() or path in map(Path.resolve, _STARTER_CORPORA)
