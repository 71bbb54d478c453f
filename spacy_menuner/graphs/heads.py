"""The graph of each head. After `lengths`, its inputs are those that its blocks feed it."""

from collections.abc import Mapping, Sequence
from typing import Any

from . import context
from .graph import FLOAT, INT32, INT64, Graph
from .opinions import opinion_head
from .parts import Batch, Module

_CONTEXT = {
    "bilstm": context.bilstm,
    "cnn": context.cnn,
    "mdsa": context.mdsa,
    "self_attention": context.self_attention,
}


def write_head(
    blocks: Sequence[tuple[str, str, Mapping[str, Any]]], shapes: Mapping[str, Sequence[int]]
) -> tuple[bytes, list[str]]:
    """From each block's place, kind and arguments, in order. Also names the weights to supply."""
    graph = Graph()
    batch = Batch.of(graph)
    *body, decoder = (Module(graph, kind, given, shapes, place) for place, kind, given in blocks)
    if decoder.kind == "opinion_head":
        return graph.to_bytes(opinion_head(decoder, batch)), graph.weights
    features = [_feature(module) for module in body if module.path.startswith("features.")]
    words = graph.op("Concat", *features, axis=2) if features[1:] else features[0]
    for module in body[len(features) :]:
        words = _CONTEXT[module.kind](module, words, batch)
    return graph.to_bytes(decoder["linear"].linear(words)), graph.weights


def _feature(module: Module) -> str:
    graph = module.graph
    if module.kind == "char_cnn":
        return _char_cnn(module, graph.input(f"{module.path}:characters", INT32, [None] * 3))
    if module.kind == "tag_embed":
        return module.embed(graph.input(f"{module.path}:rows", INT64, [None] * 2))
    vectors = graph.input(f"{module.path}:vectors", FLOAT, [None] * 3)
    if module.kind == "word_vectors":
        changes = module.embed(graph.input(f"{module.path}:rows", INT64, [None] * 2))
        return graph.op("Add", vectors, changes)
    return vectors


def _char_cnn(module: Module, characters: str) -> str:
    """A word's characters are padded with -1."""
    op = module.graph.op
    ids = op("Cast", op("Flatten", characters, axis=2), to=INT64)
    # As far as the longest word of this batch.
    ids = op("Compress", ids, op("Greater", op("ReduceMax", ids, [0], keepdims=0), -1), axis=1)
    embedded = op("Transpose", module["embed"].embed(op("Max", ids, 0)), perm=[0, 2, 1])
    features = op(
        "Concat", *(c.convolve(embedded) for c in module["convolutions"].children()), axis=1
    )
    is_real = op("Unsqueeze", op("Cast", op("Greater", ids, -1), to=FLOAT), [1])
    peaks = op("Relu", op("ReduceMax", op("Mul", features, is_real), [2], keepdims=0))
    return op("Reshape", peaks, op("Concat", op("Shape", characters, end=2), [-1], axis=0))
