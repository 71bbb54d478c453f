"""From an encoder to an int8 graph."""

from functools import reduce
from typing import Any

import numpy
from torch import nn

from ..errors import InputError
from ..layers.conv_encoder import ConvEncoder
from . import bert, conv
from .graph import Graph

_INPUT = "ids"


def to_onnx(encoder: Any, average_last: int, output: nn.Linear | None = None) -> bytes:
    """(windows, pieces) ids with no padding -> (windows, pieces, width), the last layers' mean.

    An `output` layer is applied to that mean.
    """
    config, graph = encoder.config, Graph()
    if isinstance(encoder, ConvEncoder):
        states = conv.hidden_states(graph, _INPUT, encoder)
    elif config.model_type in bert.MODEL_TYPES and config.hidden_act == "gelu":
        states = bert.hidden_states(graph, _INPUT, encoder)
    else:
        raise InputError(
            f"only {', '.join(bert.MODEL_TYPES)} encoders with GELU can be made int8, not this "
            f"{config.model_type}; package the float pipeline"
        )
    total = reduce(lambda a, b: graph.op("Add", a, b), states[-average_last:])
    result = graph.op("Mul", total, numpy.float32(1 / average_last))
    if output:
        result = graph.op("Add", *graph.products(result, output), output.bias)
    return graph.to_bytes(_INPUT, result)
