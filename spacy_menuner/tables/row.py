from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, Protocol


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


class Rows(Protocol):
    """Reads its file anew each time."""

    def __call__(self) -> Iterator[Row]: ...
