"""The words that are known: those of the catalogue, and those of words.toml."""

import tomllib
from collections import Counter, defaultdict
from functools import cache
from importlib.resources import files

from ..corpus.catalogue.entries import catalogue
from .spelling import slips_for, sounds, split_words, stem

_MIN_PART = 3
_MAX_COMPOUND = 30


class Vocabulary:
    """A word has a key, which its spellings share, and a term, which its synonyms share."""

    def __init__(self) -> None:
        table = tomllib.loads(files(__package__).joinpath("words.toml").read_text("utf-8"))
        self.names = [
            (split_words(name), entry) for entry in catalogue().values() for name in entry.names
        ]
        counts = Counter(word for words, _ in self.names for word in words)
        written = [word for word, _ in counts.most_common()]
        self._keys = dict(zip(written, sounds(written), strict=True))
        everyday = table["everyday"].replace(",", " ").split()
        # In capitals, so that no other word's sound is the same.
        self._keys |= {word + end: word.upper() for word in everyday for end in ("s", "")}
        # Likewise with one capital, as these are foods.
        distinct = table["distinct"].split(", ")
        self._keys |= {word + end: word.title() for word in distinct for end in ("", "s")}
        self._respelt: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        # The commonest spelling of each key.
        self.spellings = {word.upper(): word for word in everyday}
        for word, key in self._keys.items():
            self.spellings.setdefault(key, word)
            self._counts[key] += counts[word]
        self._inner = {word for words, _ in self.names for word in words[:-1]}
        self._terms: dict[str, str] = {}
        self.roles: dict[str, str] = {}
        self._read(table)
        self._stems = set(map(stem, self.spellings))
        self._by_letter = defaultdict(list)
        for key in self.spellings:
            self._by_letter[key[0]].append(key)

    def key(self, word: str) -> str:
        key = self._keys.get(word) or sounds([word])[0]
        return self._respelt.get(key, key)

    def keys(self, words: list[str]) -> list[str]:
        """As `key`, and quicker for many."""
        keys = map(self._keys.get, words, sounds(words))
        return [self._respelt.get(key, key) for key in keys]

    def term(self, key: str) -> str:
        return self._terms.get(key) or stem(key)

    def inner_spelling(self, key: str) -> str:
        """Before another word: noodle soup."""
        singular = self.spellings[key].removesuffix("s")
        return singular if singular in self._inner else self.spellings[key]

    def has_stem(self, key: str) -> bool:
        """Buttered comes from butter, and is no slip for battered."""
        return not key.endswith("e") and stem(key) in self._stems

    def is_word(self, word: str) -> bool:
        return word in self._keys or word.removesuffix("s") in self._keys

    def meant(self, key: str) -> str | None:
        """The known word that an unknown one is a slip for. Of several, the commonest."""
        slips = slips_for(key, self._by_letter.get(key[0], []))
        return self._respelt.get(slips[0], slips[0]) if slips else None

    def parts(self, word: str) -> list[str]:
        """The two common words that an unknown one is made of, if there are such: icecream."""
        for cut in range(_MIN_PART, min(len(word), _MAX_COMPOUND) - _MIN_PART + 1):
            parts = [word[:cut], word[cut:]]
            if all(self._is_common(part) for part in parts):
                return parts
        return []

    def _is_common(self, word: str) -> bool:
        key = self._keys.get(word) or self._keys.get(word.removesuffix("s"), "")
        return self._counts[self._respelt.get(key, key)] > 2

    def _read(self, table: dict) -> None:
        for line in table["spellings"]:
            first, *others = self._learn(line)
            self.spellings[first] = line.partition(",")[0]
            self._respelt |= dict.fromkeys(others, first)
        for line in table["synonyms"]:
            keys = self._learn(line)
            self._terms |= dict.fromkeys(keys, stem(keys[0]))
        for role, line in table["roles"].items():
            for key in self._learn(line):
                # Its stem may be a food's: chilled, chilli.
                if role not in ("meat", "meatless", "rare_meat", "cooking"):
                    self._terms.setdefault(key, f"-{key}")
                self.roles[self.term(key)] = role

    def _learn(self, line: str) -> list[str]:
        spellings = [spelling.strip() for spelling in line.split(",")]
        words = ["".join(split_words(spelling)) for spelling in spellings]
        for spelling, word, key in zip(spellings, words, sounds(words), strict=True):
            self.spellings.setdefault(self._keys.setdefault(word, key), spelling)
        return [self.key(word) for word in words]


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()
