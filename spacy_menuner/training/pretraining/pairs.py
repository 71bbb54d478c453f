"""Drawing pairs of sentences from reviews."""

import random
from typing import NamedTuple

from ...corpus.name_words import NameWords
from ...corpus.overlap import Overlap
from ...corpus.sentences import sentence_texts
from ...errors import InputError
from .store import ReviewStore

_MAX_TRIES = 1000


class Pair(NamedTuple):
    first: str
    second: str
    is_random: bool


class PairSampler:
    """With `next_sentence`, the second sentence comes from another review half of the time.

    With `focus`, sentences that hold none of its words are passed over.
    """

    def __init__(
        self,
        store: ReviewStore,
        excluded: Overlap,
        *,
        next_sentence: bool,
        focus: NameWords | None = None,
    ) -> None:
        self.focus = focus
        self._store = store
        self._excluded = excluded
        self._next_sentence = next_sentence

    def draw(self, rng: random.Random, *, held_out: bool = False) -> Pair:
        first, second = self._neighbours(rng, held_out)
        if self._next_sentence and rng.random() < 0.5:
            _, other = self._neighbours(rng, held_out)
            return Pair(first, other, is_random=other != second)
        return Pair(first, second, is_random=False)

    def _neighbours(self, rng: random.Random, held_out: bool) -> tuple[str, str]:
        for _ in range(_MAX_TRIES):
            sentences = self._sentences(self._store.draw(rng, held_out=held_out))
            start = rng.randrange(max(1, len(sentences) - 1))
            chosen = sentences[start : start + 2]
            if not chosen or any(sentence in self._excluded for sentence in chosen):
                continue
            if len(chosen) == 2:
                return chosen[0], chosen[1]
            # The two parts of a lone sentence follow each other too.
            words = chosen[0].split()
            if len(words) > 1:
                cut = rng.randrange(1, len(words))
                return " ".join(words[:cut]), " ".join(words[cut:])
        raise InputError(
            "the reviews are all single words, or all part of the excluded corpora, "
            "or have no word of the entities to focus on"
        )

    def _sentences(self, review: str) -> list[str]:
        sentences = sentence_texts(review)
        return list(filter(self.focus.find, sentences)) if self.focus else sentences
