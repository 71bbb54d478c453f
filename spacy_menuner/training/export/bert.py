"""BERT's layers as an int8 graph. RoBERTa and MiniLM have the same ones."""

from contextlib import ExitStack
from typing import Any

import torch
from torch import Tensor, nn

from .graph import Int8Graph

MODEL_TYPES = ("bert", "roberta", "xlm-roberta")


def hidden_states(graph: Int8Graph, ids: str, encoder: Any) -> list[str]:
    sizes = _input_sizes(encoder)
    states = [_embeddings(graph, ids, encoder.embeddings, encoder.config)]
    for layer in encoder.encoder.layer:
        states.append(_layer(graph, states[-1], layer, encoder.config, sizes))
    return states


def _input_sizes(encoder: Any) -> dict[nn.Module, Tensor]:
    """Each linear layer's input, as the root mean square of each channel.

    The large channels are the same for any text, so random word pieces find them.
    """
    sizes = {}

    def measure(linear: nn.Module, inputs: tuple[Tensor]) -> None:
        sizes[linear] = inputs[0].float().square().mean(dim=(0, 1)).sqrt()

    ids = torch.randint(
        encoder.config.vocab_size, (32, 8), generator=torch.Generator().manual_seed(0)
    )
    with ExitStack() as hooks, torch.no_grad():
        for module in encoder.encoder.modules():
            if isinstance(module, nn.Linear):
                hooks.enter_context(module.register_forward_pre_hook(measure))
        encoder.eval()(ids.to(encoder.device))
    return sizes


def _embeddings(graph: Int8Graph, ids: str, embeddings: Any, config: Any) -> str:
    first = 0 if config.model_type == "bert" else config.pad_token_id + 1
    table = embeddings.position_embeddings.weight[first:].float()
    table = table + embeddings.token_type_embeddings.weight[0]
    positions = graph.op("Slice", table, [0], graph.op("Shape", ids, start=1), [0])
    x = graph.op("Add", graph.embed(ids, embeddings.word_embeddings.weight), positions)
    return graph.normalise(x, embeddings.LayerNorm)


def _layer(
    graph: Int8Graph, x: str, layer: Any, config: Any, sizes: dict[nn.Module, Tensor]
) -> str:
    attention = layer.attention.self
    projections = attention.query, attention.key, attention.value
    attended = graph.op(
        "MultiHeadAttention",
        *graph.products(x, *projections, sizes=sizes[attention.query]),
        torch.cat([linear.bias for linear in projections]),
        num_heads=config.num_attention_heads,
    )
    x = _add_and_normalise(graph, x, attended, layer.attention.output)
    widen = layer.intermediate.dense
    wide = graph.op("BiasGelu", *graph.products(x, widen, sizes=sizes[widen]), widen.bias)
    return _add_and_normalise(graph, x, wide, layer.output)


def _add_and_normalise(graph: Int8Graph, x: str, branch: str, output: Any) -> str:
    change = graph.op("Add", *graph.products(branch, output.dense), output.dense.bias)
    return graph.normalise(graph.op("Add", change, x), output.LayerNorm)
