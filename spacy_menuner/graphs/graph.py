"""Writing an ONNX graph, one operator at a time."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

import numpy
from onnx import TensorProto, helper, numpy_helper

FLOAT, INT32, INT64 = TensorProto.FLOAT, TensorProto.INT32, TensorProto.INT64
_BOOL = TensorProto.BOOL
_RUNTIME_DOMAIN = "com.microsoft"
_RUNTIME_OPERATORS = {"BiasGelu", "Gelu", "MatMulIntegerToFloat", "MultiHeadAttention"}


class Graph:
    """Values are known by their names. Wherever one is taken, so is a constant."""

    def __init__(self) -> None:
        self._inputs: list[Any] = []
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._numbers = count()
        # The names of the weights that a session must be given.
        self.weights: list[str] = []

    def input(self, name: str, kind: int, shape: Sequence[int | None]) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def weight(self, name: str, shape: Sequence[int]) -> str:
        """Its values stay outside the graph."""
        if name not in self.weights:
            self.weights.append(name)
            tensor = TensorProto(name=name, dims=shape, data_type=FLOAT)
            tensor.data_location = TensorProto.EXTERNAL
            tensor.external_data.add(key="location", value=name)
            self._constants.append(tensor)
        return name

    def op(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        domain = _RUNTIME_DOMAIN if operator in _RUNTIME_OPERATORS else ""
        output = self._name(operator)
        self._nodes.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
        return output

    def each(self, x: str, sizes: str, write: Callable[[str], str]) -> str:
        """Cut `x` into runs of these sizes, and join `write(run)` of each."""
        return self.over_runs(sizes, lambda _, *ends: write(self.op("Slice", x, *ends)))

    def over_runs(self, sizes: str, write: Callable[[str, str, str], str]) -> str:
        """Join `write(its number, [its start], [its end])` of each run of these sizes."""
        ends = self.op("Unsqueeze", self.op("CumSum", sizes, 0), [1])
        starts = self.op("Sub", ends, self.op("Unsqueeze", sizes, [1]))
        outer, self._nodes = self._nodes, []
        turn, goes_on, done = map(self._name, ("turn", "goes_on", "done"))
        start, end = self.op("Gather", starts, turn), self.op("Gather", ends, turn)
        more = self.op("SequenceInsert", done, write(turn, start, end))
        one, many = helper.make_tensor_value_info, helper.make_tensor_sequence_value_info
        given = [one(turn, INT64, []), one(goes_on, _BOOL, []), many(done, FLOAT, None)]
        results = [one(self.op("Identity", goes_on), _BOOL, []), many(more, FLOAT, None)]
        body = helper.make_graph(self._nodes, self._name("each"), given, results)
        self._nodes = outer
        turns, empty = self.op("Size", sizes), self.op("SequenceEmpty")
        return self.op("ConcatFromSequence", self.op("Loop", turns, "", empty, body=body), axis=0)

    def to_bytes(self, output: str) -> bytes:
        outputs = [helper.make_tensor_value_info(output, FLOAT, None)]
        graph = helper.make_graph(self._nodes, "menuner", self._inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid(_RUNTIME_DOMAIN, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString()

    def _constant(self, value: Any) -> str:
        array = numpy.asarray(value, numpy.float32 if isinstance(value, float) else None)
        self._constants.append(numpy_helper.from_array(array, name := self._name("constant")))
        return name

    def _name(self, kind: str) -> str:
        return f"{kind}{next(self._numbers)}"
