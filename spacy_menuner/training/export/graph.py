"""Writing an ONNX graph whose large products are in int8."""

from typing import Any

import numpy
from torch import Tensor, nn

from ...graphs.graph import FLOAT, Graph

# Seven bits: CPUs without VNNI add two products in 16 bits, and 2 * 255 * 127 would overflow.
_MAX_WEIGHT = 63
_MAX_ACTIVATION = 127
ZERO = numpy.uint8(128)
# How far GELU goes below 0, and the steps that are kept for that.
_GELU_DIP, _GELU_ZERO = 0.17, 24


class Int8Graph(Graph):
    """It holds its weights, and takes tensors as constants."""

    def embed(self, ids: str, table: Tensor) -> str:
        rows, scales = _to_int8(table, _MAX_ACTIVATION)
        vectors = self.op("Cast", self.op("Gather", rows, ids), to=FLOAT)
        return self.op("Mul", vectors, self.op("Gather", scales[:, None], ids))

    def normalise(self, x: str, norm: nn.LayerNorm) -> str:
        return self.op("LayerNormalization", x, norm.weight, norm.bias, epsilon=norm.eps)

    def linear(self, x: str, weight: Tensor, sizes: Tensor | None = None) -> str:
        """`x @ weight.T`.

        Each word piece has a scale of its own. One for the whole batch, which is usual, would
        make a sentence's result depend on the others.

        A few channels that are far larger than the rest would set that scale, and leave the rest
        few steps. Given the channels' usual `sizes`, the weights take over half of the imbalance
        (SmoothQuant: Xiao et al., 2023).
        """
        op, matrix = self.op, weight.float()
        if sizes is not None:
            shift = sizes.clamp(min=1e-3).sqrt()
            x, matrix = op("Mul", x, 1 / shift), matrix * shift
        highest, lowest = (op(f"Reduce{end}", x, [1], keepdims=0) for end in ("Max", "Min"))
        steps = op("Div", op("Max", highest, op("Neg", lowest), 1e-6), float(_MAX_ACTIVATION))
        return self._by_rows(x, steps, ZERO, matrix)

    def linear_of_gelu(self, x: str, weight: Tensor) -> str:
        """GELU is never far below 0, so nearly all the steps can go to its few large values."""
        op, zero = self.op, numpy.uint8(_GELU_ZERO)
        highest = op("Div", op("ReduceMax", x, [1], keepdims=0), 255.0 - _GELU_ZERO)
        steps = op("Max", highest, _GELU_DIP / _GELU_ZERO)
        return self._by_rows(x, steps, zero, weight)

    def _by_rows(self, x: str, steps: str, zero: numpy.uint8, matrix: Tensor) -> str:
        op = self.op
        rounded = op("QuantizeLinear", x, steps, op("Expand", zero, op("Shape", steps)), axis=0)
        return self.product(rounded, op("Unsqueeze", steps, [1]), matrix, zero=zero)

    def to_uint8(self, x: str, peak: float) -> tuple[str, numpy.float32]:
        """Values up to `peak` as whole steps around ZERO, and the size of a step."""
        step = numpy.float32(peak / _MAX_ACTIVATION)
        return self.op("QuantizeLinear", x, step, ZERO), step

    def product(
        self,
        rounded: str,
        step: numpy.float32 | str,
        matrix: Tensor,
        bias: Tensor | str = "",
        *,
        zero: numpy.uint8 = ZERO,
    ) -> str:
        """A `bias` needs one step for all rows."""
        weights, scales = _to_int8(matrix, _MAX_WEIGHT)
        return self.op("MatMulIntegerToFloat", rounded, weights.T, step, scales, zero, "", bias)

    def _constant(self, value: Any) -> str:
        return super()._constant(_to_numpy(value) if isinstance(value, Tensor) else value)


def _to_int8(matrix: Tensor, limit: int) -> tuple[numpy.ndarray, numpy.ndarray]:
    """Whole numbers up to `limit`, and a scale for each row."""
    values = _to_numpy(matrix)
    scales = numpy.maximum(numpy.abs(values).max(axis=1), 1e-12) / limit
    return (values / scales[:, None]).round().astype(numpy.int8), scales


def _to_numpy(tensor: Tensor) -> numpy.ndarray:
    return tensor.detach().float().cpu().numpy()
