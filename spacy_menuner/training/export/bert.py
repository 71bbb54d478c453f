"""BERT's layers as an int8 graph. RoBERTa and MiniLM have the same ones."""

from contextlib import ExitStack
from typing import Any

import torch
from torch import Tensor, nn

from .graph import Int8Graph

MODEL_TYPES = ("bert", "roberta", "xlm-roberta")


def hidden_states(graph: Int8Graph, encoder: Any, ids: str, places: str, shapes: str) -> list[str]:
    sizes = _input_sizes(encoder)
    states = [_embeddings(graph, ids, places, encoder.embeddings, encoder.config)]
    for layer in encoder.encoder.layer:
        attended = _attend(graph, states[-1], shapes, layer.attention.self, sizes)
        change = graph.linear(attended, layer.attention.output.dense.weight)
        x = _add_and_normalise(graph, states[-1], change, layer.attention.output)
        widen = layer.intermediate.dense
        wide = graph.op("BiasGelu", graph.linear(x, widen.weight, sizes[widen]), widen.bias)
        change = graph.linear_of_gelu(wide, layer.output.dense.weight)
        states.append(_add_and_normalise(graph, x, change, layer.output))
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


def _embeddings(graph: Int8Graph, ids: str, places: str, embeddings: Any, config: Any) -> str:
    first = 0 if config.model_type == "bert" else config.pad_token_id + 1
    table = embeddings.position_embeddings.weight[first:].float()
    table = table + embeddings.token_type_embeddings.weight[0]
    positions = graph.op("Gather", table, places)
    x = graph.op("Add", graph.embed(ids, embeddings.word_embeddings.weight), positions)
    return graph.normalise(x, embeddings.LayerNorm)


def _attend(
    graph: Int8Graph, x: str, shapes: str, attention: Any, sizes: dict[nn.Module, Tensor]
) -> str:
    """The products take the whole batch at once, and attention each run of equal windows."""
    op, linears = graph.op, (attention.query, attention.key, attention.value)
    mixed = graph.linear(x, torch.cat([part.weight for part in linears]), sizes[attention.query])
    width = attention.query.out_features

    def attend(turn: str, start: str, end: str) -> str:
        shape = op("Concat", op("Gather", shapes, turn), [width], axis=0)

        def third(i: int) -> str:
            first = op("Concat", start, [i * width], axis=0)
            last = op("Concat", end, [(i + 1) * width], axis=0)
            return op("Reshape", op("Slice", mixed, first, last), shape)

        heads = op(
            "MultiHeadAttention",
            *map(third, range(3)),
            torch.cat([part.bias for part in linears]),
            num_heads=width // attention.attention_head_size,
        )
        return op("Reshape", heads, [-1, width])

    return graph.over_runs(op("ReduceProd", shapes, [1], keepdims=0), attend)


def _add_and_normalise(graph: Int8Graph, x: str, change: str, output: Any) -> str:
    biased = graph.op("Add", change, output.dense.bias)
    return graph.normalise(graph.op("Add", biased, x), output.LayerNorm)
