"""Labelling a sentence from lists of words, as far as they leave no doubt."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokens import Doc

from ...corpus.parts import Part

_TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)?|\S")
# They may join a name to the next word, as in "stir-fried".
_JOINING = {"-", "'", "&", "/", "+"}
# The corpus must have a word this often to say anything about it.
_MIN_COUNT = 3
# A word that is in a name less often than this ends a name. "and" is below it.
_PLAIN = 0.1

_Words = tuple[str, ...]


class Lexicon:
    """The names of a corpus and of a list, and the words that the corpus keeps outside names."""

    def __init__(self, corpus: Sequence[Doc], listed: Mapping[str, str]) -> None:
        """`listed` maps more names to their labels. Where it disagrees, the corpus is right."""
        counts = Counter(word for doc in corpus for word in _words(doc.text))
        known = [(_words(name.text), name.label_) for doc in corpus for name in doc.ents]
        inside = Counter(word for name, _ in known for word in name)
        shares = {word: inside[word] / n for word, n in counts.items() if n >= _MIN_COUNT}
        names = {form: label for text, label in listed.items() for form in _forms(_words(text))}
        names.update(known)
        self._labels = {
            name: label
            for name, label in names.items()
            if len(name) > 1 or (name and shares.get(name[0], 1) >= 0.5)
        }
        self._starts = {name[:end] for name in self._labels for end in range(1, len(name) + 1)}
        name_words = {word for name in names for word in name} - STOP_WORDS - _JOINING
        self._plain = {word for word, share in shares.items() if share < _PLAIN} - name_words
        self._suspects = {word for word in name_words if shares.get(word, 1) >= 0.5}

    def label(self, sentence: str) -> list[Part]:
        """Plain words and punctuation cut the sentence into phrases, which are judged whole."""
        tokens = list(_TOKEN.finditer(sentence))
        words = tuple(token[0].lower() for token in tokens)
        parts: list[Part] = []
        first = done = 0
        for is_phrase, run in groupby(self._in_phrases(words)):
            end = first + len(list(run))
            if is_phrase and (label := self._judge(words[first:end])) != "":
                start, stop = tokens[first].start(), tokens[end - 1].end()
                parts += [Part(sentence[done:start], ""), Part(sentence[start:stop], label)]
                done = stop
            first = end
        return [part for part in (*parts, Part(sentence[done:], "")) if part.text]

    def _in_phrases(self, words: _Words) -> Iterator[bool]:
        name_end = 0
        for first, word in enumerate(words):
            end = first + 1
            while end <= len(words) and words[first:end] in self._starts:
                if words[first:end] in self._labels:
                    name_end = max(name_end, end)
                end += 1
            is_plain = word not in _JOINING and (word in self._plain or not word[0].isalnum())
            yield first < name_end or not is_plain

    def _judge(self, phrase: _Words) -> str | None:
        """A known name is an entity. A phrase with a word of one may hold an entity."""
        if phrase in self._labels:
            return self._labels[phrase]
        return "" if self._suspects.isdisjoint(phrase) else None


def _words(text: str) -> _Words:
    return tuple(_TOKEN.findall(text.lower()))


def _forms(name: _Words) -> list[_Words]:
    *start, last = name
    plural = last + "es" if last.endswith(("s", "x", "ch", "sh")) else last + "s"
    return [name, (*start, plural)]
