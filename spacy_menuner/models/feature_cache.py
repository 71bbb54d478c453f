"""Encoding each training and dev sentence once."""

import hashlib
import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor

from ..corpus.sentences import Sentence

Encode = Callable[[list[Sentence]], Tensor]
_Key = tuple[str, ...]


class MemoryCache:
    """It is never saved or copied."""

    def __init__(self, megabytes: int) -> None:
        self._megabytes = megabytes
        self._free_bytes = megabytes * 2**20
        self._vectors: dict[_Key, Tensor] = {}
        self.is_on = False

    def get(self, sentences: list[Sentence], encode: Encode) -> Tensor:
        keys = [sentence.spelling for sentence in sentences]
        new = {key: s for key, s in zip(keys, sentences, strict=True) if key not in self._vectors}
        fresh: dict[_Key, Tensor] = {}
        if new:
            vectors = encode(list(new.values()))
            fresh = dict(zip(new, vectors.split([len(key) for key in new]), strict=True))
            if vectors.nbytes <= self._free_bytes:
                self._free_bytes -= vectors.nbytes
                self._vectors.update(fresh)
        return torch.cat([fresh[key] if key in fresh else self._vectors[key] for key in keys])

    def __reduce__(self) -> tuple:
        return MemoryCache, (self._megabytes,)


def through_file(
    sentences: list[Sentence], *, encode: Encode, path: Path, encoder: str, device: torch.device
) -> Tensor:
    """For several runs to share. `encoder` must name all else that decides the vectors."""
    keys = [hashlib.sha256(json.dumps([encoder, s.spelling]).encode()).digest() for s in sentences]
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE IF NOT EXISTS features (key BLOB PRIMARY KEY, data BLOB)")
        query = "SELECT key, data FROM features WHERE key = ?"
        saved = dict(row for key in keys for row in database.execute(query, (key,)))
        new = {key: s for key, s in zip(keys, sentences, strict=True) if key not in saved}
        if new:
            parts = encode(list(new.values())).cpu().split([len(s) for s in new.values()])
            for key, part in zip(new, parts, strict=True):
                saved[key] = safetensors.torch.save({"words": part})
                database.execute("INSERT OR REPLACE INTO features VALUES (?, ?)", (key, saved[key]))
    return torch.cat([safetensors.torch.load(saved[key])["words"] for key in keys]).to(device)
