"""The head of `menu_sentiment`. It follows `layers/opinion_head.py`."""

from .context import bilstm
from .graph import FLOAT, INT64
from .parts import Batch, Module


def opinion_head(module: Module, batch: Batch) -> str:
    graph, op, width = module.graph, module.graph.op, module.arguments["width"]
    words = graph.input("vectors", FLOAT, [None] * 3)
    distances, sentences = (graph.input(n, INT64, [None] * 2) for n in ("distances", "sentences"))

    def mean(values: str, weights: str) -> str:
        row = op("Transpose", op("Mul", weights, batch.mask), perm=[0, 2, 1])
        return op("Div", op("MatMul", row, values), op("ReduceSum", row, [2]))

    inside = op("Unsqueeze", op("Cast", op("Equal", distances, 0), to=FLOAT), [2])
    target = module["target"].linear(mean(words, inside))
    shift, scale = (op("Slice", target, [at], [at + width], [2]) for at in (0, width))
    placed = op("Mul", module["word"].linear(words), op("Add", op("Tanh", scale), 1.0))
    for term in (
        shift,
        _place(module["distance"], distances),
        _place(module["sentence"], sentences),
    ):
        placed = op("Add", placed, term)
    placed = module["norm"].normalise(placed)
    states = op("Concat", placed, bilstm(module["bilstm"], placed, batch), axis=2)
    states = module["mix"].gelu_of_linear(states)
    heed = op("Tanh", op("Mul", module["attention"].linear(states), 0.25))
    heard = mean(states, op("Exp", op("Mul", heed, 8.0)))
    summary = op("Concat", heard, mean(states, inside), shift, axis=2)
    polarity = module["polarity"][2].linear(module["polarity"][0].gelu_of_linear(summary))
    return op("Concat", op("Mul", polarity, batch.mask), module["tags"].linear(states), axis=2)


def _place(table: Module, offsets: str) -> str:
    op, far = table.graph.op, table.shape()[0] // 2
    return table.embed(op("Add", op("Clip", offsets, -far, far), far))
