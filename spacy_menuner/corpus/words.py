"""A sentence's words, as the models read them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

# A word's text, and whether a space comes before it: all that an encoder reads of it.
Spelt = tuple[str, bool]


class Word(NamedTuple):
    i: int  # the token's index in its Doc
    text: str  # normalised, and never empty
    tag: str
    after_space: bool


@dataclass(slots=True)
class Sentence:
    """It reads as a list of Words, but keeps columns: an object for each word is slow to make."""

    tokens: list[int]
    spelling: tuple[Spelt, ...]
    tags: list[str]

    @classmethod
    def of(cls, words: Iterable[Word]) -> "Sentence":
        tokens, texts, tags, spaces = zip(*words, strict=True)
        return cls(list(tokens), tuple(zip(texts, spaces, strict=True)), list(tags))

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, place: int) -> Word:
        text, after_space = self.spelling[place]
        return Word(self.tokens[place], text, self.tags[place], after_space)

    def __iter__(self) -> Iterator[Word]:
        return map(self.__getitem__, range(len(self.tokens)))
