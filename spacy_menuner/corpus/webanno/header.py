"""What the columns of a file hold."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Column(NamedTuple):
    layer: str
    feature: str  # "" for a layer that has none

    @property
    def short_layer(self) -> str:
        return self.layer.rpartition(".")[2]


class Pointer(NamedTuple):
    """The columns of a relation layer or of a slot, which join two spans."""

    name: str
    # The layer of the span in whose row it stands, and of the span that it points to.
    layers: tuple[str, str]
    features: range
    address: int
    is_slot: bool


@dataclass
class Header:
    width: int = 0
    # Where each feature of each span layer is.
    columns: dict[Column, int] = field(default_factory=dict)
    pointers: list[Pointer] = field(default_factory=list)

    def add_layer(self, kind: str, layer: str, features: str) -> None:
        names = features.split("|")
        for i, name in enumerate(names):
            at = self.width + i
            # A slot takes two columns, its role and its target. Neither is a label.
            is_slot = any(other.startswith("ROLE_") for other in names[max(0, i - 1) : i + 1])
            if kind == "SP" and not is_slot:
                self.columns[Column(layer, name)] = at
            elif kind == "SP" and name.startswith("ROLE_") and i + 1 < len(names):
                slot, ends = name.partition(":")[2].partition("_")[0], (layer, names[i + 1])
                self.pointers.append(Pointer(slot, ends, range(at, at + 1), at + 1, True))
            elif kind == "RL" and name.startswith("BT_"):
                title, base = " ".join([layer.rpartition(".")[2], *names[:i]]), name[3:]
                self.pointers.append(Pointer(title, (base, base), range(self.width, at), at, False))
        self.width += len(names)
