"""Giving a command's linker the menu, corrections and restaurants that the user named."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ...corpus.tables.names import find_column, matching
from ...corpus.tables.row import Row, Rows
from ...corpus.tables.values import to_text
from ...linking.linker import Linker


class Linking(NamedTuple):
    menu: Path | None = None
    corrections: Path | None = None
    by: str | None = None

    @property
    def files(self) -> list[Path]:
        return [path for path in (self.menu, self.corrections) if path]

    def set_up(self, linker: Linker, rows: Rows) -> Callable[[Row], str | None]:
        """Refuses a menu that no review would get. Returns what tells a row's restaurant."""
        if self.menu:
            linker.clear_menus()
            linker.set_menu(self.menu)
        if self.corrections:
            linker.set_corrections(self.corrections)
        column = named_column(rows, self.by, "--by") if self.by else None

        def restaurant_of(row: Row) -> str | None:
            return " ".join(to_text(row.fields.get(column)).split()) if column else None

        if any(self):
            reviewed = {restaurant_of(row) or "" for row in rows()} if column else None
            for note in linker.check_restaurants(reviewed):
                print(f"Warning: {note}", file=sys.stderr)
        return restaurant_of


def named_column(rows: Rows, wanted: str, option: str) -> str:
    # In JSON Lines, the first rows may lack a field.
    row = next((row for row in rows() if matching(row.fields, wanted)), None) or next(rows())
    return find_column(row.fields, wanted, row.path, row.line, option)
