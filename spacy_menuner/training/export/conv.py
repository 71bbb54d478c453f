"""A convolutional encoder's layers as an int8 graph."""

from typing import Any

import numpy

from .graph import ZERO, Int8Graph

_END = numpy.iinfo(numpy.int64).max
# A normalised value is seldom further out than this, so each layer can have one fixed scale.
_DEVIATIONS = 6


def hidden_states(graph: Int8Graph, ids: str, encoder: Any) -> list[str]:
    states = [graph.embed(ids, encoder.embeddings.weight)]
    peak = encoder.embeddings.weight.abs().max().item()
    for layer in encoder.layers:
        x, reach, norm = states[-1], layer.dilation, layer.norm
        rounded, step = graph.to_uint8(x, peak)
        padded = graph.op("Pad", rounded, [0, reach, 0, 0, reach, 0], ZERO)
        before = graph.op("Slice", padded, [0], [-2 * reach], [1])
        after = graph.op("Slice", padded, [2 * reach], [_END], [1])
        window = graph.op("Concat", before, rounded, after, axis=2)
        product = graph.product(window, step, layer.dense.weight)
        change = graph.op("BiasGelu", product, layer.dense.bias)
        states.append(graph.normalise(graph.op("Add", change, x), norm))
        peak = (_DEVIATIONS * norm.weight.abs() + norm.bias.abs()).max().item()
    return states
