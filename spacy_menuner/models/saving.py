"""A model's file. It leaves out an encoder that an earlier component's file already holds.

The file is Thinc's own, with two more keys that Thinc ignores. `held` lists the frozen encoders
that are in it, and `borrowed` those that are not, each with the folder of its holder.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, cast

import srsly
from thinc.api import Model
from thinc.util import convert_recursive, is_xp_array

from ..errors import InputError


def write_model(model: Model, folder: Path, earlier: Sequence[str]) -> bool:
    """`earlier` are the components that it may borrow from. Returns whether it did."""
    holders = {key: name for name in earlier for key in _read(folder / ".." / name).get("held", {})}
    saved: dict[str, Any] = {**model.to_dict(), "held": {}, "borrowed": []}
    for block, shim in _encoders(model):
        if (key := shim.fingerprint()) in holders:
            saved["shims"][block] = []
            saved["borrowed"].append([block, key, holders[key]])
        else:
            saved["held"][key] = block
    saved = convert_recursive(is_xp_array, partial(model.ops.to_numpy, byte_order="<"), saved)
    (folder / "model").write_bytes(srsly.msgpack_dumps(saved))
    return bool(saved["borrowed"])


def read_model(model: Model, folder: Path) -> None:
    saved = _read(folder)
    model.from_dict(convert_recursive(is_xp_array, model.ops.asarray, saved))
    shims: list[Any] = [node.shims[0] if node.shims else None for node in model.walk()]
    for key, block in saved.get("held", {}).items():
        if shims[block].is_shareable:
            shims[block].lend(key)
    for block, key, holder in saved.get("borrowed", ()):
        # The holder is in memory by now, unless it was excluded.
        if not shims[block].borrow(key):
            shims[block].from_bytes(_held_encoder(folder, holder, key))


def _encoders(model: Model) -> Iterator[tuple[int, Any]]:
    for block, node in enumerate(model.walk()):
        if node.shims and getattr(node.shims[0], "is_shareable", False):
            yield block, node.shims[0]


def _held_encoder(folder: Path, holder: str, key: str) -> bytes:
    place = folder / ".." / holder
    saved = _read(place) if (place / "model").is_file() else {}
    if key not in saved.get("held", {}):
        raise InputError(
            f"{folder} needs the encoder in the folder {holder} beside it, and it is not there; "
            "copy or install the whole pipeline again"
        )
    return saved["shims"][saved["held"][key]][0]


def _read(folder: Path) -> dict[str, Any]:
    return cast(dict[str, Any], srsly.msgpack_loads((folder / "model").read_bytes()))
