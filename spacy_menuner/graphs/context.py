"""The context layers. Each follows its module in `layers/`."""

from collections.abc import Callable

from .graph import INT32, INT64
from .parts import Batch, Module

# From torch's order of an LSTM's gates (input, forget, cell, output) to ONNX's.
_GATES = [0, 3, 1, 2]


def bilstm(module: Module, words: str, batch: Batch) -> str:
    op = module.graph.op
    words, lengths = op("Transpose", words, perm=[1, 0, 2]), op("Cast", batch.lengths, to=INT32)
    for pair in zip(module["forwards"].children(), module["backwards"].children(), strict=True):
        inputs, states = (_both_ways(pair, f"weight_{kind}_l0") for kind in ("ih", "hh"))
        biases = op("Concat", *(_both_ways(pair, f"bias_{k}_l0") for k in ("ih", "hh")), axis=1)
        settings = {"direction": "bidirectional", "hidden_size": pair[0].shape("weight_hh_l0")[1]}
        both = op("LSTM", words, inputs, states, biases, lengths, **settings)
        words = op("Reshape", op("Transpose", both, perm=[0, 2, 1, 3]), [0, 0, -1])
    return op("Transpose", words, perm=[1, 0, 2])


def _both_ways(pair: tuple[Module, Module], name: str) -> str:
    op = pair[0].graph.op
    by_gate = op("Reshape", op("Concat", *(lstm.weight(name) for lstm in pair), axis=0), [2, 4, -1])
    return op("Reshape", op("Gather", by_gate, _GATES, axis=1), [2, *pair[0].shape(name)])


def cnn(module: Module, words: str, batch: Batch) -> str:
    op = module.graph.op
    words, mask = (op("Transpose", x, perm=[0, 2, 1]) for x in (words, batch.mask))
    for layer in module["layers"].children():
        words = op("Mul", words, mask)
        words = op("Relu", op("Concat", *(c.convolve(words) for c in layer.children()), axis=1))
    return op("Transpose", words, perm=[0, 2, 1])


def self_attention(module: Module, words: str, batch: Batch) -> str:
    op, attention = module.graph.op, module["attention"]

    def attend(x: str) -> str:
        mixed = op("Add", attention.product(x, "in_proj_weight"), attention.weight("in_proj_bias"))
        thirds = op("Reshape", mixed, [1, -1, 3, module.arguments["input_width"]])
        inputs = (op("Gather", thirds, i, axis=2) for i in range(3))
        heads = op("MultiHeadAttention", *inputs, num_heads=module.arguments["heads"])
        return attention["out_proj"].linear(op("Squeeze", heads, [0]))

    return module["norm"].normalise(op("Add", words, _in_windows(module, attend, words, batch)))


def mdsa(module: Module, words: str, batch: Batch) -> str:
    op, heads, width = module.graph.op, module.arguments["heads"], module.arguments["width"]
    by_head = op("Reshape", module["score"].weight(), [heads, -1, width])

    def attend(x: str) -> str:
        source, target = (
            op("Transpose", op("Reshape", side, [-1, heads, width]), perm=[1, 2, 0])
            for side in (module["source"].linear(x), module["target"].product(x))
        )
        target = op("Transpose", op("Unsqueeze", target, [0]), perm=[3, 1, 2, 0])
        pairs = op("Tanh", op("Add", source, target))  # [j, head, width, i]
        shares = op("Softmax", op("MatMul", by_head, pairs))  # [j, head, feature, i]
        shares = op("Reshape", shares, [0, module.arguments["input_width"], -1])
        return op("ReduceSum", op("Mul", shares, op("Transpose", x, perm=[1, 0])), [2], keepdims=0)

    attended = _in_windows(module, attend, words, batch)
    if module.arguments["update"] == "gate":
        kept = op("Sigmoid", module["gate"].linear(op("Concat", words, attended, axis=2)))
        return op("Add", attended, op("Mul", kept, op("Sub", words, attended)))
    return op("Add", words, attended) if module.arguments["update"] == "residual" else attended


def _in_windows(module: Module, attend: Callable[[str], str], words: str, batch: Batch) -> str:
    """As `layers.padding.in_windows`, but `attend` gets one window, with no padding."""
    op, window = module.graph.op, module.arguments["window"]

    def in_equal_parts(sentence: str) -> str:
        length = op("Gather", op("Shape", sentence), 0)
        count = op("Div", op("Add", length, window - 1), window)
        sizes = op("Div", op("Add", length, op("Range", 0, count, 1)), count)
        return module.graph.each(sentence, sizes, attend)

    mask = op("Cast", op("Reshape", batch.mask, [-1]), to=INT64)
    flat = op("Compress", op("Flatten", words, axis=2), op("Greater", mask, 0), axis=0)
    attended = module.graph.each(flat, batch.lengths, in_equal_parts)
    rows = op("Reshape", op("Sub", op("CumSum", mask, 0), 1), op("Shape", words, end=2))
    return op("Gather", attended, rows)
