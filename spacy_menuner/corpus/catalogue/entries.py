"""Reading the catalogue. Every load of a pipeline does it, so it is one pass of plain Python."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from ...errors import InputError, quote

PATH = Path(__file__).with_name("catalogue.tsv")
KINDS = ("dish", "drink", "dessert", "ingredient")
SOURCES = ("wikidata", "wordnet", "model-written")
_ID = re.compile("[a-z0-9]+(-[a-z0-9]+)*")
_WIKIDATA_ID = re.compile("Q[1-9][0-9]*")


class Entry(NamedTuple):
    """A row. `parent` and `ingredients` are ids, and what is unknown is empty."""

    id: str
    name: str
    aliases: tuple[str, ...]
    kind: str
    cuisine: str
    parent: str
    ingredients: tuple[str, ...]
    wikidata: str
    sources: tuple[str, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


@cache
def catalogue() -> Mapping[str, Entry]:
    """The package's entries, by id."""
    return read_catalogue(PATH)


def ancestors(entry: Entry) -> list[Entry]:
    """Nearest first."""
    return list(_ancestors(entry, catalogue()))


def read_catalogue(path: Path) -> dict[str, Entry]:
    """Refuses a name that two entries have, an id that none has, and a circle of parents."""
    entries: dict[str, Entry] = {}
    lines: dict[str, int] = {}
    owners: dict[str, str] = {}
    for line, cells in _rows(path):
        entry = _entry(cells)
        if problem := _problem_with_cells(entry):
            raise InputError.at(path, line, problem)
        if lines.setdefault(entry.id, line) != line:
            problem = f"line {lines[entry.id]} has the id {quote(entry.id)} too"
            raise InputError.at(path, line, problem)
        for name in entry.names:
            if owners.setdefault(name, entry.id) != entry.id:
                problem = f"line {lines[owners[name]]} has the name {quote(name)} too"
                raise InputError.at(path, line, problem)
        entries[entry.id] = entry
    for entry in entries.values():
        if problem := _problem_with_links(entry, entries):
            raise InputError.at(path, lines[entry.id], problem)
    return entries


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """With the cells in the order of an entry's fields."""
    lines = path.read_text(encoding="utf-8-sig", errors="replace").split("\n")
    filled = ((line, text) for line, text in enumerate(lines, start=1) if text.strip())
    line, text = next(filled, (1, ""))
    header = _cells(text.lower())
    if not set(Entry._fields) <= set(header):
        problem = f"expected the columns {', '.join(Entry._fields)}, with tabs between them"
        raise InputError.at(path, line, problem)
    places = [header.index(column) for column in Entry._fields]
    for line, text in filled:
        if "\ufffd" in text:
            raise InputError.at(path, line, "expected UTF-8 text")
        if len(cells := _cells(text)) != len(header):
            raise InputError.at(path, line, f"expected {len(header)} cells, not {len(cells)}")
        yield line, [cells[place] for place in places]


def _cells(text: str) -> list[str]:
    # No name has a quotation mark, but a spreadsheet may put them around a cell.
    return list(map(str.strip, text.replace('"', "").split("\t")))


def _entry(cells: list[str]) -> Entry:
    id_, name, aliases, kind, cuisine, parent, ingredients, wikidata, sources = cells
    return Entry(
        id=id_,
        name=name.lower(),
        aliases=_list(aliases),
        kind=kind.lower(),
        cuisine=cuisine,
        parent=parent,
        ingredients=_list(ingredients),
        wikidata=wikidata,
        sources=_list(sources),
    )


# Most cells of sources and ingredients come many times.
@lru_cache(1024)
def _list(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, cell.lower().split(";")))) if cell else ()


def _problem_with_cells(entry: Entry) -> str | None:
    if not _ID.fullmatch(entry.id):
        return f"expected an id such as pad-thai, not {quote(entry.id)}"
    if not entry.name:
        return "expected a name"
    if entry.kind not in KINDS:
        return f"expected a kind ({', '.join(KINDS)}), not {quote(entry.kind)}"
    if entry.wikidata and not _WIKIDATA_ID.fullmatch(entry.wikidata):
        return f"expected a Wikidata id, which is Q and a number, not {quote(entry.wikidata)}"
    for source in entry.sources:
        if source not in SOURCES:
            return f"expected a source ({', '.join(SOURCES)}), not {quote(source)}"
    return None


def _problem_with_links(entry: Entry, entries: Mapping[str, Entry]) -> str | None:
    for other in filter(None, (entry.parent, *entry.ingredients)):
        if other not in entries:
            return f"no entry has the id {quote(other)}"
    seen = {entry.id}
    for ancestor in _ancestors(entry, entries):
        if ancestor.id in seen:
            return f"the parents of {quote(entry.id)} go in a circle"
        seen.add(ancestor.id)
    return None


def _ancestors(entry: Entry, entries: Mapping[str, Entry]) -> Iterator[Entry]:
    while entry.parent in entries:
        entry = entries[entry.parent]
        yield entry
