"""What the graphs of all heads are made of. Words are padded: (sequences, longest, width)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from .graph import FLOAT, INT64, Graph


class Batch(NamedTuple):
    lengths: str  # (sequences,)
    mask: str  # (sequences, longest, 1): 1 for a word and 0 for padding

    @classmethod
    def of(cls, graph: Graph) -> "Batch":
        """From the graph's first input."""
        lengths = graph.input("lengths", INT64, [None])
        places = graph.op("Range", 0, graph.op("ReduceMax", lengths, keepdims=0), 1)
        is_word = graph.op("Less", places, graph.op("Unsqueeze", lengths, [1]))
        return cls(lengths, graph.op("Unsqueeze", graph.op("Cast", is_word, to=FLOAT), [2]))


@dataclass(frozen=True)
class Module:
    """One of `layers/`, as it was saved. `module["a"]["b"]` is its `module.a.b`."""

    graph: Graph
    kind: str  # the name of its block
    arguments: Mapping[str, Any]
    shapes: Mapping[str, Sequence[int]]  # of the weights of the whole head
    path: str

    def __getitem__(self, name: str | int) -> "Module":
        return replace(self, path=f"{self.path}.{name}")

    def has(self, name: str | int) -> bool:
        return any(f"{path}.".startswith(f"{self.path}.{name}.") for path in self.shapes)

    def children(self) -> list["Module"]:
        """Of a list of modules."""
        return [self[i] for i in range(len(self.shapes)) if self.has(i)]

    def shape(self, name: str = "weight") -> Sequence[int]:
        return self.shapes[f"{self.path}.{name}"]

    def weight(self, name: str = "weight") -> str:
        return self.graph.weight(f"{self.path}.{name}", self.shape(name))

    def product(self, x: str, name: str = "weight") -> str:
        # ONNX Runtime works out what depends on weights alone once, as a session opens.
        return self.graph.op("MatMul", x, self.graph.op("Transpose", self.weight(name)))

    def linear(self, x: str) -> str:
        return self.graph.op("Add", self.product(x), self.weight("bias"))

    def gelu_of_linear(self, x: str) -> str:
        return self.graph.op("BiasGelu", self.product(x), self.weight("bias"))

    def embed(self, ids: str) -> str:
        return self.graph.op("Gather", self.weight(), ids)

    def normalise(self, x: str) -> str:
        return self.graph.op("LayerNormalization", x, self.weight(), self.weight("bias"))

    def convolve(self, x: str) -> str:
        """(sequences, channels, positions), to the same number of positions."""
        return self.graph.op("Conv", x, self.weight(), self.weight("bias"), auto_pad="SAME_UPPER")
