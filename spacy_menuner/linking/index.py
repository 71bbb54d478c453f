"""Looking words up in the catalogue."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from ..corpus.catalogue.entries import Entry, catalogue
from .vocabulary import vocabulary
from .words import GRAMMAR, Word, key_of, read_words


class Index:
    def __init__(self) -> None:
        self._written: dict[str, Entry] = {}
        self._spelt: dict[str, Entry] = {}
        self._meant: dict[tuple[str, ...], Entry] = {}
        # The entries of one word, by its term.
        self.foods: dict[str, Entry] = {}
        # Where names sound alike, the entry with more sorts is the likelier: chili, chilli.
        sorts = Counter(entry.parent for entry in catalogue().values())
        for written, entry in sorted(
            vocabulary().names, key=lambda name: -sorts.get(name[1].id, 0)
        ):
            words = read_words(written)
            self._written.setdefault("".join(written), entry)
            self._spelt.setdefault(key_of(words), entry)
            terms = _terms(words)
            self._meant.setdefault(terms, entry)
            if len(terms) == 1:
                self.foods.setdefault(terms[0], entry)
        self._spelt.pop("", None)
        self._meant.pop((), None)
        self._unordered = {frozenset(terms): entry for terms, entry in self._meant.items()}

    def find(self, words: Sequence[Word]) -> Entry | None:
        written = "".join([word.written for word in words])
        return (
            self._written.get(written)
            or self._written.get(written.removesuffix("s"))
            or self._spelt.get(key_of(words))
            or self._meant.get(_terms(words))
        )

    def find_in_any_order(self, words: Sequence[Word]) -> Entry | None:
        """Chicken tandoori is tandoori chicken. But a taco salad is no salad taco."""
        terms = _terms(words)
        entry = self._unordered.get(frozenset(terms)) if len(set(terms)) > 1 else None
        if entry is None or any(word.role == "side" for word in words):
            return None
        dishes = [word for word in words if word.role != "cooking" and self.is_dish(word.term)]
        return entry if len(dishes) < 2 and entry.kind != "ingredient" else None

    def is_dish(self, term: str) -> bool:
        """Or a drink or dessert."""
        return term in self.foods and self.foods[term].kind != "ingredient"


def _terms(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple([word.term for word in words if word.role not in GRAMMAR])


@cache
def index() -> Index:
    return Index()
