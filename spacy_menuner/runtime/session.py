"""Running an ONNX graph."""

import os
from collections.abc import Mapping

from numpy import ndarray

# Read once, on import. Without it, ONNX Runtime keeps a device id, and reports its use.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime


class Session:
    """A run takes one thread, and threads may run at the same time."""

    def __init__(self, graph: bytes, weights: Mapping[str, ndarray] | None = None) -> None:
        """`weights` are those that the graph names but does not hold."""
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # It would keep a plan for every shape of batch.
        options.enable_mem_pattern = False
        if weights:
            self._weights = list(map(onnxruntime.OrtValue.ortvalue_from_numpy, weights.values()))
            options.add_external_initializers(list(weights), self._weights)
        # Its fused sum and normalisation is several times slower than the two apart.
        self._session = onnxruntime.InferenceSession(
            graph, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
        )
        self.inputs = [value.name for value in self._session.get_inputs()]

    def run(self, *inputs: ndarray) -> ndarray:
        return self._session.run(None, dict(zip(self.inputs, inputs, strict=True)))[0]
