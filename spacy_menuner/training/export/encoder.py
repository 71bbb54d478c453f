"""From an encoder to an int8 graph."""

from functools import reduce
from typing import Any

from torch import nn

from ...errors import InputError
from ...graphs.graph import INT64
from ...layers.conv_encoder import ConvConfig
from ...layers.pretrained import load_config
from . import bert, conv
from .graph import Int8Graph


def to_onnx(encoder: Any, average_last: int, output: nn.Linear | None = None) -> bytes:
    """From a batch of `runtime.windows` to (pieces, width), the last layers' mean.

    An `output` layer is applied to that mean.
    """
    config, graph = encoder.config, Int8Graph()
    _check_config(config)
    ids, places = (graph.input(name, INT64, [None]) for name in ("ids", "places"))
    shapes = graph.input("shapes", INT64, [None, 2])
    family = conv if isinstance(config, ConvConfig) else bert
    states = family.hidden_states(graph, encoder, ids, places, shapes)
    result = reduce(lambda a, b: graph.op("Add", a, b), states[-average_last:])
    if average_last > 1:
        result = graph.op("Mul", result, 1 / average_last)
    if output:
        result = graph.op("Add", graph.linear(result, output.weight), output.bias)
    return graph.to_bytes(result)


def check_exportable(encoder: str) -> None:
    """Refuse, before it is trained, an encoder that cannot be made int8."""
    _check_config(load_config(encoder))


def _check_config(config: Any) -> None:
    is_bert = config.model_type in bert.MODEL_TYPES and config.hidden_act == "gelu"
    if not is_bert and not isinstance(config, ConvConfig):
        raise InputError(
            f"only {', '.join(bert.MODEL_TYPES)} encoders with GELU can be made int8, not this "
            f"{config.model_type}; set the precision to float"
        )
