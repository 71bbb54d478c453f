"""Joining the blocks: features, then context layers, then a decoder."""

from collections.abc import Callable

from thinc.api import Dropout, Model
from thinc.types import Floats2d, Ragged

from ..corpus.sentences import Sentence


def build_sequence_tagger(
    *,
    features: list[Model[list[Sentence], Floats2d]],
    context: list[Model[Ragged, Ragged]],
    decoder: Model[Ragged, Ragged],
) -> Model[list[Sentence], Ragged]:
    """`[training] dropout` applies to the input of each context layer and of the decoder."""
    if not features:
        raise ValueError("the model needs at least one block under `features`")
    stack = [layer for block in (*context, decoder) for layer in (Dropout(), block)]
    return Model(
        "sequence_tagger",
        _forward,
        init=_init,
        layers=[*features, *stack],
        attrs={"features": len(features)},
        refs={"decoder": decoder},
    )


def _parts(model: Model) -> tuple[list[Model], list[Model]]:
    count = model.attrs["features"]
    return model.layers[:count], model.layers[count:]


def _init(model: Model, X: object, Y: list[str]) -> None:
    """`Y` is the entity labels."""
    features, stack = _parts(model)
    width = sum(block.initialize().get_dim("nO") for block in features)
    sample = Ragged(model.ops.alloc2f(1, width), model.ops.asarray1i([1]))
    for layer in stack:
        layer.initialize(X=sample, Y=Y)
        sample = layer.predict(sample)


def _forward(model: Model, sentences: list[Sentence], is_train: bool) -> tuple[Ragged, Callable]:
    features, stack = _parts(model)
    parts = [block(sentences, is_train) for block in features]
    lengths = model.ops.asarray1i([len(sentence) for sentence in sentences])
    words = Ragged(model.ops.xp.hstack([vectors for vectors, _ in parts]), lengths)
    callbacks = []
    for layer in stack:
        words, callback = layer(words, is_train)
        callbacks.append(callback)

    def backprop(d_words: Ragged) -> list:
        for callback in reversed(callbacks):
            d_words = callback(d_words)
        start = 0
        for vectors, callback in parts:
            end = start + vectors.shape[1]
            callback(model.ops.as_contig(d_words.data[:, start:end]))
            start = end
        return []

    return words, backprop
