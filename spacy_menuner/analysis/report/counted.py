"""The reviews that the report and the graph count: each once, with its dishes linked."""

import unicodedata
from collections import Counter
from collections.abc import Iterator

from ...corpus.tables.values import to_text
from ..extraction.dishes import Dish, is_certain_enough
from .extracted import Extracted, Record
from .names import Names
from .repeats import identity
from .reviews import Options


class Counted:
    def __init__(self, extracted: Extracted, by: str | None, options: Options) -> None:
        self.linker = options.linker()
        self.names = Names(self.linker, has_rules=bool(options.menu or options.corrections))
        self._extracted = extracted
        self._by = by
        self._min_score = options.min_score
        self._left_out: Counter[str] = Counter()
        # The first spelling of each group.
        self._groups: dict[str, str] = {}

    def __iter__(self) -> Iterator[tuple[Record, str, list[Dish]]]:
        """Each review, with its group and its dishes."""
        seen = set()
        for record in self._extracted:
            group = self._group(record)
            if (key := identity(record.row, group)) and key in seen:
                self._left_out["repeat an earlier review"] += 1
            elif record.not_tagged:
                self._left_out[f"are {record.not_tagged}"] += 1
            else:
                sure = [d for d in record.dishes if is_certain_enough(d["score"], self._min_score)]
                restaurant = group if self._by else None
                yield record, group, self.names.link(record.plain.text, sure, restaurant)
            seen.add(key)

    def notes(self) -> list[str]:
        """Once the reviews are read. Refuses a menu that none of them got."""
        return [
            *(f"Reviews left out, as they {why}: {n:,}." for why, n in self._left_out.items()),
            *self.linker.check_restaurants(self._groups.values() if self._by else None),
        ]

    def _group(self, record: Record) -> str:
        name = " ".join(to_text(record.row.fields.get(self._by)).split()) if self._by else ""
        return self._groups.setdefault(unicodedata.normalize("NFKC", name).casefold(), name)
