"""Reviews in a temporary database, to be drawn at random without being held in memory."""

import hashlib
import random
import sqlite3
from collections.abc import Iterable, Iterator

from ...corpus.text import normalise
from ...errors import InputError

MIN_REVIEWS = 20
_MAX_HELD_OUT = 500


class ReviewStore:
    """Normalised reviews without repeats. A tenth of them, or about 500, are held out."""

    def __init__(self, reviews: Iterable[str]) -> None:
        # With no name, SQLite makes a file that goes away when the process does.
        self._database = sqlite3.connect("")
        self._database.execute("CREATE TABLE reviews (digest BLOB UNIQUE, text TEXT)")
        texts = filter(None, map(normalise, reviews))
        rows = ((hashlib.blake2b(text.encode(), digest_size=12).digest(), text) for text in texts)
        with self._database:
            self._database.executemany("INSERT OR IGNORE INTO reviews VALUES (?, ?)", rows)
        (self._count,) = self._database.execute("SELECT count(*) FROM reviews").fetchone()
        if self._count < MIN_REVIEWS:
            raise InputError(
                f"expected at least {MIN_REVIEWS} different reviews, found {self._count}"
            )
        self._stride = max(10, self._count // _MAX_HELD_OUT)

    def __len__(self) -> int:
        return self._count

    def draw(self, rng: random.Random, *, held_out: bool) -> str:
        if held_out:
            row = rng.randrange(self._stride, self._count + 1, self._stride)
        else:
            while (row := rng.randint(1, self._count)) % self._stride == 0:
                pass
        query = "SELECT text FROM reviews WHERE rowid = ?"
        return self._database.execute(query, (row,)).fetchone()[0]

    def shuffled(self) -> Iterator[str]:
        """All of them, in an order that is the same each time."""
        rows = self._database.execute("SELECT text FROM reviews ORDER BY digest")
        return (text for (text,) in rows)

    def close(self) -> None:
        self._database.close()
