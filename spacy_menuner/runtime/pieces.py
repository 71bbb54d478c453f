"""From words to windows of word pieces."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple, cast

import numpy
from numpy import ndarray
from tokenizers import Tokenizer

from ..corpus.words import Sentence

# Enough for any real word. The rest of a URL, say, would only crowd out its context.
_MAX_WORD_PIECES = 16
_CACHED_WORDS = 50_000
NO_WORD = -1


class Window(NamedTuple):
    ids: list[int]
    # The word that each piece's vector goes to. Special and context pieces have NO_WORD.
    owners: list[int]


class Windows(NamedTuple):
    """Many, end to end."""

    ids: ndarray
    owners: ndarray
    lengths: ndarray


class SplitterSettings(NamedTuple):
    tokenizer: str  # as tokenizer.json
    unknown: int
    window: int
    lower_capitals: bool


class PieceSplitter:
    """Splits word by word, so a piece never straddles two of spaCy's tokens."""

    def __init__(self, settings: SplitterSettings) -> None:
        self.settings = settings
        # A private copy: settings that truncate or pad must not apply, or change under a thread.
        self._backend = Tokenizer.from_str(settings.tokenizer)
        self._backend.no_truncation()
        self._backend.no_padding()
        self._backend.encode_special_tokens = True  # a typed [SEP] is text
        sample = self._backend.encode("a")
        first = sample.special_tokens_mask.index(0)
        last = first + sample.special_tokens_mask.count(0)
        self._prefix, self._suffix = sample.ids[:first], sample.ids[last:]
        self._size = settings.window - len(self._prefix) - len(self._suffix)
        self._known: dict[str, tuple[int, ...]] = {}

    @classmethod
    def of(cls, tokenizer: Any, window: int, *, lower_capitals: bool) -> "PieceSplitter":
        """For a transformers tokenizer."""
        json = tokenizer.backend_tokenizer.to_str()
        return cls(SplitterSettings(json, tokenizer.unk_token_id or 0, window, lower_capitals))

    def windows(self, sentences: list[Sentence]) -> Iterator[Window]:
        ids, owners, lengths = self.split(sentences)
        for end, length in zip(lengths.cumsum().tolist(), lengths.tolist(), strict=True):
            yield Window(ids[end - length : end].tolist(), owners[end - length : end].tolist())

    def split(self, sentences: list[Sentence]) -> Windows:
        """Words are numbered through all the sentences. Each piece is owned in one window."""
        by_word = self._pieces(list(chain.from_iterable(map(self._spelling, sentences))))
        counts = numpy.fromiter(map(len, by_word), numpy.int64, len(by_word))
        ends = counts.cumsum()[numpy.cumsum(list(map(len, sentences)), dtype=numpy.int64) - 1]
        table = numpy.array(list(self._cover(ends.tolist())), numpy.int64).reshape(-1, 4)
        start, end, first_owned, owned_end = table.T
        lengths = end - start + len(self._prefix) + len(self._suffix)
        edges = lengths.cumsum()
        # Each piece's place among those of the words. Special ones lie outside their window's.
        places = numpy.arange(lengths.sum()) - (edges - len(self._suffix) - end).repeat(lengths)
        special = [*self._prefix, *self._suffix]
        ids = numpy.fromiter(chain.from_iterable(by_word), numpy.int64).take(places, mode="clip")
        is_special = (places < start.repeat(lengths)) | (places >= end.repeat(lengths))
        ids[is_special] = special * len(lengths)
        owners = numpy.arange(len(counts)).repeat(counts).take(places, mode="clip")
        owners[(places < first_owned.repeat(lengths)) | (places >= owned_end.repeat(lengths))] = (
            NO_WORD
        )
        return Windows(ids, owners, lengths)

    def count(self, sentence: Sentence) -> int:
        """The pieces in its windows."""
        own = sum(map(len, self._pieces(self._spelling(sentence))))
        special = len(self._prefix) + len(self._suffix)
        return sum(end - start + special for start, end, _, _ in self._cover([own]))

    def _cover(self, sentence_ends: list[int]) -> Iterator[tuple[int, int, int, int]]:
        """Where each window starts and ends, and where the pieces that it owns do.

        Long sentences get overlapping windows, so that each piece has context on both sides.
        """
        margin, done = self._size // 8, 0
        for last in sentence_ends:
            start = done
            while start + self._size < last:
                end = start + self._size
                yield start, end, done, end - margin
                done, start = end - margin, end - 2 * margin
            yield start, last, done, last
            done = last

    def _spelling(self, sentence: Sentence) -> tuple[str, ...]:
        """A cased vocabulary cuts a word in capitals into scraps that it knows little about."""
        spelling = sentence.spelling
        if self.settings.lower_capitals and "".join(spelling).isupper():
            return tuple(map(str.lower, spelling))
        return spelling

    def _pieces(self, words: Sequence[str]) -> list[tuple[int, ...]]:
        # Replaced and never emptied, as another thread may be reading it.
        known = self._known = self._known if len(self._known) < _CACHED_WORDS else {}
        if new := list(set(words).difference(known)):
            # In one call, which costs more than a word does.
            texts = list(map(self._readable, new))
            encoding = self._backend.encode(texts, is_pretokenized=True, add_special_tokens=False)
            found: list[list[int]] = [[] for _ in new]
            for piece, word in zip(encoding.ids, encoding.word_ids, strict=True):
                found[cast(int, word)].append(piece)
            cut = (tuple(ids[:_MAX_WORD_PIECES]) or (self.settings.unknown,) for ids in found)
            known.update(zip(new, cut, strict=True))
        return list(map(known.__getitem__, words))

    def _readable(self, text: str) -> str:
        """The space before it stays, as byte-level vocabularies such as RoBERTa's mark it."""
        if self.settings.lower_capitals and len(text.lstrip()) > 1 and text.isupper():
            text = text.lower()
        if not text.isascii() and any(map(str.isalpha, text)):
            # One unknown emoji would turn the whole word into [UNK].
            text = "".join(c for c in text if unicodedata.category(c) not in ("So", "Sk", "Cn"))
        return text
