"""A convolutional encoder's layers as an int8 graph."""

from functools import cache, partial
from typing import Any

import numpy

from .graph import ZERO, Int8Graph

# A normalised value is seldom further out than this, so each layer can have one fixed scale.
_DEVIATIONS = 6


def hidden_states(graph: Int8Graph, encoder: Any, ids: str, places: str, shapes: str) -> list[str]:
    states = [graph.embed(ids, encoder.embeddings.weight)]
    peak = encoder.embeddings.weight.abs().max().item()
    neighbours = cache(partial(_neighbours, graph, places))
    zeros = numpy.full((1, encoder.config.hidden_size), ZERO)
    for layer in encoder.layers:
        x, norm = states[-1], layer.norm
        rounded, step = graph.to_uint8(x, peak)
        rows = graph.op("Concat", rounded, zeros, axis=0)
        window = graph.op("Flatten", graph.op("Gather", rows, neighbours(layer.dilation)))
        change = graph.op("Gelu", graph.product(window, step, layer.dense.weight, layer.dense.bias))
        states.append(graph.normalise(graph.op("Add", change, x), norm))
        peak = (_DEVIATIONS * norm.weight.abs() + norm.bias.abs()).max().item()
    return states


def _neighbours(graph: Int8Graph, places: str, reach: int) -> str:
    """(pieces, 3): the rows before, at and after each piece. Beyond its window, the last row."""
    op, steps = graph.op, [-reach, 0, reach]
    rows = op("Add", op("Unsqueeze", op("Range", 0, op("Size", places), 1), [1]), steps)
    found = op("Gather", op("Concat", places, [-1] * reach, axis=0), rows)
    wanted = op("Add", op("Unsqueeze", places, [1]), steps)
    is_own = op("And", op("Equal", found, wanted), op("GreaterOrEqual", wanted, 0))
    return op("Where", is_own, rows, -1)
