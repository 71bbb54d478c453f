"""A mention's entry in the catalogue or, failing that, a name for it and a parent."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from ..corpus.catalogue.entries import Entry, ancestors, catalogue
from ..corpus.menus.items import bare_name
from .index import index
from .words import CACHED, GRAMMAR, IDLE, PROTEINS, Word, spell, words_of

_LONGEST_HEAD = 5
_SAME_SPELLING = 80


class Naming(NamedTuple):
    id: str  # "" if it is no entry
    name: str
    kind: str | None
    parent: str  # an id, or ""


class Head(NamedTuple):
    """The entry that a longer name is a sort of, and its place among the words."""

    entry: Entry
    start: int
    end: int


@lru_cache(CACHED)
def describe(text: str) -> Naming:
    """Once its head is spelt right, a name may turn out to be an entry: virgin mohito."""
    naming = _describe(text)
    return naming if naming.id or naming.name == text.lower() else _describe(naming.name)


def _describe(text: str) -> Naming:
    words = words_of(bare_name(text))
    needed = _trim([word for word in words if word.role not in ("particle", "praise")])
    if entry := _entry(words, needed):
        return Naming(entry.id, entry.name, entry.kind, entry.parent)
    if not needed:
        return Naming("", " ".join(text.casefold().split()), None, "")
    if not (head := _head(main_part(needed))):
        return Naming("", " ".join(spell(needed)), None, "")
    return Naming("", _name(needed, head), _kind(head, needed), head.entry.id)


def family(text: str) -> list[str]:
    """The names of its parents, nearest first."""
    parent = catalogue().get(describe(text).parent)
    return [entry.name for entry in (parent, *ancestors(parent))] if parent else []


def main_part(words: Sequence[Word]) -> Sequence[Word]:
    """Without what comes with it: a brownie with ice cream is a brownie."""
    sides = (place for place, word in enumerate(words) if place and word.role == "side")
    return words[: next(sides, len(words))]


def _head(words: Sequence[Word]) -> Head | None:
    """Pancakes and bacon are pancakes, though a ham and cheese omelette is an omelette."""
    last = _last_entry(words)
    if not last or last.start < 2 or words[last.start - 1].term != "-and":
        return last
    is_dish = last.entry.kind != "ingredient"
    if is_dish and last.end - last.start > 1:
        return last
    first = _last_entry(words[: last.start - 1])
    if first and first.entry.kind != "ingredient":
        return first
    if is_dish:
        return last
    # Of two ingredients, only a protein is what the dish is.
    return next((h for h in (first, last) if h and words[h.end - 1].role in PROTEINS), None)


def _last_entry(words: Sequence[Word]) -> Head | None:
    """The longest entry that ends the words. Failing that, the last dish among them."""
    for end in range(len(words), 0, -1):
        if words[end - 1].role in GRAMMAR:
            continue
        # Chicken biryani boneless is a biryani, but chicken lababdar is no sort of chicken.
        is_last = all(word.role in IDLE or word.role == "manner" for word in words[end:])
        for start in range(max(0, end - _LONGEST_HEAD), end):
            entry = None if words[start].role in GRAMMAR else index().find(words[start:end])
            if entry and (is_last or entry.kind != "ingredient"):
                return Head(entry, start, end)
    return None


def _entry(words: Sequence[Word], needed: Sequence[Word]) -> Entry | None:
    """Praise is dropped from the outside in, as some is part of a name: best house salad."""
    for start, word in enumerate(words):
        if entry := index().find(words[start:]):
            return entry
        if word.role not in IDLE:
            break
    return index().find(needed) or index().find_in_any_order(needed)


def _trim(words: list[Word]) -> list[Word]:
    kept = [place for place, word in enumerate(words) if word.role not in GRAMMAR]
    return words[kept[0] : kept[-1] + 1] if kept else []


def _name(words: Sequence[Word], head: Head) -> str:
    """The head is spelt as its entry's name, but a prawn does not become a shrimp."""
    own = " ".join(spell(words[head.start : head.end]))
    if ratio(own, head.entry.name) >= _SAME_SPELLING:
        own = head.entry.name
    return " ".join([*spell(words[: head.start], is_whole=False), own, *spell(words[head.end :])])


def _kind(head: Head, words: Sequence[Word]) -> str:
    """Lemon chicken and grilled corn are dishes, but garlic sauce is not."""
    if head.entry.kind != "ingredient":
        return head.entry.kind
    others = [*words[: head.start], *words[head.end :]]
    is_cooked = any(word.role in ("cooking", "side") for word in others)
    is_sauce = any(entry.name == "sauce" for entry in (head.entry, *ancestors(head.entry)))
    is_main = words[head.end - 1].role in PROTEINS and any(w.role != "manner" for w in others)
    return "dish" if is_main or (is_cooked and not is_sauce) else "ingredient"
