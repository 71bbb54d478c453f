"""Joining the blocks: features, then context layers, then a decoder."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from thinc.api import Dropout, Model, xp2torch
from thinc.types import Ragged

from ..corpus.sentences import Sentence
from .head import HeadShim, predict_head
from .int8_encoder import is_int8
from .patch import forward_patched, patch_of, set_patch
from .serving import SERVING_FORM, Export, Form, feed, serving_form
from .shim import has_module, shim_of, to_array

if TYPE_CHECKING:
    from torch import Tensor

Tagger = Model[list[Sentence], Ragged]


def build_sequence_tagger(
    *,
    features: Mapping[str, Model],
    context: Mapping[str, Model],
    decoder: Model,
    config: dict[str, Any] | None = None,
) -> Tagger:
    """`[training] dropout` applies to the input of each context layer and of the decoder.

    `config` spells out the blocks of an architecture that chose them itself.
    """
    if not features:
        raise ValueError("the model needs at least one block under `features`")
    # By name, because a config's sections may be reordered when it is saved.
    first = {f"features.{name}": features[name] for name in sorted(features)}
    later = {f"context.{name}": context[name] for name in sorted(context)} | {"decoder": decoder}
    # Another package's context block has no graph.
    has_graph = any(map(is_int8, first.values())) and all(map(has_module, later.values()))
    return Model(
        "sequence_tagger",
        partial(forward_patched, _forward),
        init=_init,
        layers=[*first.values(), *(layer for b in later.values() for layer in (Dropout(), b))],
        attrs={"features": len(features), SERVING_FORM: partial(_served, spelled_out=config)},
        refs={**first, **later},
        shims=[HeadShim(first | later)] if has_graph else [],
    )


def emissions_for_update(tagger: Model[list[Any], Ragged], inputs: list[Any]) -> "Tensor":
    """A row of scores for each word. A loss on them sends its gradient back through every block."""
    scores, backprop = tagger.begin_update(inputs)
    device = shim_of(tagger.get_ref("decoder")).device
    emissions = xp2torch(scores.dataXd, requires_grad=True, device=device)

    def pass_back(gradient: "Tensor") -> None:
        backprop(Ragged(to_array(tagger, gradient), scores.lengths))

    emissions.register_hook(pass_back)
    return emissions


def _served(
    model: Model, config: dict[str, Any], export: Export, *, spelled_out: dict[str, Any] | None
) -> Form:
    config = dict(spelled_out or config)
    blocks = {}
    for section in ("features", "context"):
        forms = {
            name: serving_form(model.get_ref(f"{section}.{name}"), settings, export)
            for name, settings in config[section].items()
        }
        blocks[section] = {name: form.block for name, form in forms.items()}
        config[section] = {name: form.config for name, form in forms.items()}
    tagger = build_sequence_tagger(
        features=blocks["features"], context=blocks["context"], decoder=model.get_ref("decoder")
    )
    set_patch(tagger, patch_of(model))
    return Form(tagger, config)


def _parts(model: Model) -> tuple[list[Model], list[Model]]:
    count = model.attrs["features"]
    return model.layers[:count], model.layers[count:]


def _init(model: Model, X: object, Y: list[str]) -> None:
    """`Y` is the entity labels."""
    set_patch(model, None)
    features, stack = _parts(model)
    width = sum(block.initialize().get_dim("nO") for block in features)
    sample = Ragged(model.ops.alloc2f(1, width), model.ops.asarray1i([1]))
    for layer in stack:
        layer.initialize(X=sample, Y=Y)
        sample = layer.predict(sample)


def _forward(model: Model, sentences: list[Sentence], is_train: bool) -> tuple[Ragged, Callable]:
    features, stack = _parts(model)
    if model.shims and not is_train:
        columns = [column for block in features for column in feed(block, sentences)]
        return predict_head(model, columns, list(map(len, sentences))), lambda d_scores: []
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
