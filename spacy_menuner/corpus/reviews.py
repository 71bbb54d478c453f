"""The text of raw reviews, for the commands that need no other column."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .held_out import without_held_out
from .tables.read import open_table, table_files
from .tables.yelp import require_business_file


@dataclass(frozen=True)
class ReviewSource:
    """A file or folder of reviews in any format, and where in it their text stands."""

    path: Path
    column: str | None = None
    sheet: str | None = None
    # A file of hashes, whose reviews are not read.
    held_out: str = ""

    @property
    def settings(self) -> list[str]:
        """With `files`, all that a fingerprint needs."""
        options = {"column": self.column, "sheet": self.sheet}
        return [f"{name}={value}" for name, value in options.items() if value]

    def files(self) -> list[Path]:
        return table_files(self.path) + ([Path(self.held_out)] if self.held_out else [])

    def texts(self) -> Iterator[str]:
        """The reviews that are not empty, as they were written."""
        for path in table_files(self.path):
            require_business_file(path)
        rows = open_table(self.path, self.column, self.sheet)
        texts = (row.text for row in rows() if row.text.strip())
        return without_held_out(texts, Path(self.held_out)) if self.held_out else texts
