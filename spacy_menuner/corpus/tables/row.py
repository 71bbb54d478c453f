from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from ...errors import InputError


class Row(NamedTuple):
    path: Path  # of a folder, the file that holds the row
    line: int  # in a workbook or a Parquet file, the row's number
    fields: dict[str, Any]
    text_column: str
    # As it stood in a JSON Lines file. Parsing and writing it again would turn 1.10 into 1.1.
    json: str | None = None

    @property
    def text(self) -> str:
        value = self.fields[self.text_column]
        return "" if value is None else str(value)

    def with_text_in(self, name: str) -> "Row":
        """Rows that name their text in several ways still make a table with one such column."""
        if name == self.text_column:
            return self
        if name in self.fields:
            problem = f"the review is in {self.text_column!r}, but earlier ones are in {name!r}"
            raise InputError.at(self.path, self.line, f"{problem}; name one with --column")
        fields = {name if key == self.text_column else key: x for key, x in self.fields.items()}
        return Row(self.path, self.line, fields, name)


class Rows(Protocol):
    """Reads its file anew each time."""

    def __call__(self) -> Iterator[Row]: ...
