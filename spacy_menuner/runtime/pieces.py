"""From words to windows of word pieces."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from tokenizers import Tokenizer

from ..corpus.sentences import Sentence

# Enough for any real word. The rest of a URL, say, would only crowd out its context.
_MAX_WORD_PIECES = 16
_CACHED_WORDS = 50_000
NO_WORD = -1


class Window(NamedTuple):
    ids: list[int]
    # The word that each piece's vector goes to. Special and context pieces have NO_WORD.
    owners: list[int]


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
        self._pieces = lru_cache(_CACHED_WORDS)(self._split_word)

    @classmethod
    def of(cls, tokenizer: Any, window: int, *, lower_capitals: bool) -> "PieceSplitter":
        """For a transformers tokenizer."""
        json = tokenizer.backend_tokenizer.to_str()
        return cls(SplitterSettings(json, tokenizer.unk_token_id or 0, window, lower_capitals))

    def windows(self, sentences: list[Sentence]) -> Iterator[Window]:
        """Words are numbered through all the sentences. Each piece is owned in one window."""
        number = 0
        for sentence in sentences:
            ids: list[int] = []
            owners: list[int] = []
            texts = [word.text for word in sentence]
            if self.settings.lower_capitals:
                texts = _without_shouting(texts)
            for text, word in zip(texts, sentence, strict=True):
                pieces = self._pieces(text, word.after_space)
                ids += pieces
                owners += [number] * len(pieces)
                number += 1
            yield from self._cover(ids, owners)

    def _cover(self, ids: list[int], owners: list[int]) -> Iterator[Window]:
        """Long sentences get overlapping windows, so that each piece has context on both sides."""
        margin = self._size // 8
        done = 0
        while done < len(ids):
            start = max(0, done - margin)
            end = min(len(ids), start + self._size)
            owned_end = end if end == len(ids) else end - margin
            before = [NO_WORD] * (len(self._prefix) + done - start)
            after = [NO_WORD] * (end - owned_end + len(self._suffix))
            yield Window(
                self._prefix + ids[start:end] + self._suffix,
                before + owners[done:owned_end] + after,
            )
            done = owned_end

    def _split_word(self, text: str, after_space: bool) -> list[int]:
        if not text.isascii() and any(map(str.isalpha, text)):
            # One unknown emoji would turn the whole word into [UNK].
            text = "".join(c for c in text if unicodedata.category(c) not in ("So", "Sk", "Cn"))
        # Byte-level vocabularies, such as RoBERTa's, mark the space before a word.
        encoding = self._backend.encode(" " * after_space + text, add_special_tokens=False)
        return encoding.ids[:_MAX_WORD_PIECES] or [self.settings.unknown]


def _without_shouting(words: list[str]) -> list[str]:
    """A cased vocabulary cuts a word in capitals into scraps that it knows little about."""
    if "".join(words).isupper():
        return [word.lower() for word in words]
    return [word.lower() if len(word) > 1 and word.isupper() else word for word in words]
