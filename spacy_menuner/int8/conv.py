"""A convolutional encoder's layers as an int8 graph."""

from typing import Any

import numpy

from .graph import Graph

_END = numpy.iinfo(numpy.int64).max


def hidden_states(graph: Graph, ids: str, encoder: Any) -> list[str]:
    states = [graph.embed(ids, encoder.embeddings.weight)]
    for layer in encoder.layers:
        x, reach, norm = states[-1], layer.dilation, layer.norm
        padded = graph.op("Pad", x, [0, reach, 0, 0, reach, 0])
        before = graph.op("Slice", padded, [0], [-2 * reach], [1])
        after = graph.op("Slice", padded, [2 * reach], [_END], [1])
        window = graph.op("Concat", before, x, after, axis=2)
        change = graph.op("BiasGelu", *graph.products(window, layer.dense), layer.dense.bias)
        inputs = change, x, norm.weight, norm.bias
        states.append(graph.op("SkipLayerNormalization", *inputs, epsilon=norm.eps))
    return states
