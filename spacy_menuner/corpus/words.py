"""A sentence's words, as the models read them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple


class Word(NamedTuple):
    i: int  # the token's index in its Doc
    text: str  # normalised, and never empty
    tag: str
    after_space: bool


@dataclass(slots=True)
class Sentence:
    """It reads as a list of Words, but keeps columns: an object for each word is slow to make.

    They are tuples of plain values, which the garbage collector soon stops going over.
    """

    tokens: tuple[int, ...]
    # Each word's text, after a space if it has one: all that an encoder reads.
    spelling: tuple[str, ...]
    tags: tuple[str, ...]

    @classmethod
    def of(cls, words: Iterable[Word]) -> "Sentence":
        columns = ((word.i, " " * word.after_space + word.text, word.tag) for word in words)
        return cls(*zip(*columns, strict=True))

    @property
    def texts(self) -> list[str]:
        return list(map(str.lstrip, self.spelling))

    @property
    def in_doc(self) -> slice:
        """Its Doc's tokens, from its first word to its last."""
        return slice(self.tokens[0], self.tokens[-1] + 1)

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, place: int) -> Word:
        spelt = self.spelling[place]
        return Word(self.tokens[place], spelt.lstrip(), self.tags[place], spelt[0] == " ")

    def __iter__(self) -> Iterator[Word]:
        return map(self.__getitem__, range(len(self.tokens)))
