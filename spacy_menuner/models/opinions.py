"""The model of `menu_sentiment`: an encoder, and a head that reads its vectors for each target."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

import numpy
from thinc.api import Model, xp2torch
from thinc.types import Ragged

from ..corpus.sentences import Sentence
from ..errors import InputError
from ..runtime.head import Lookup
from ..runtime.questions import Question, sentences_of
from .head import HeadShim, predict_head
from .int8_encoder import is_int8
from .serving import SERVING_FORM, Export, Form, feed, serving_form
from .shim import ModuleShim, shim_of, to_array

OpinionReader = Model[list[Question], Ragged]
_WIDEST = 192


def build_opinion_reader(encoder: Model, *, width: int, dropout: float) -> OpinionReader:
    """With a width of 0, the head is half as wide as the encoder, up to 192."""
    if width < 0 or width == 1:
        raise InputError(f"the width must be 0 or at least 2, not {width}")
    head: Model = Model(
        "opinion_head", _forward_head, shims=[ModuleShim("opinion_head:OpinionHead")]
    )
    return _join(encoder, head, partial(_init, width=width, dropout=dropout))


def _join(encoder: Model, head: Model, init: Callable | None = None) -> OpinionReader:
    return Model(
        "opinion_reader",
        _forward,
        init=init,
        layers=[encoder, head],
        refs={"encoder": encoder, "decoder": head},
        attrs={SERVING_FORM: _served},
        shims=[HeadShim({"decoder": head})] if is_int8(encoder) else [],
    )


def _served(model: Model, config: dict[str, Any], export: Export) -> Form:
    encoder = serving_form(model.get_ref("encoder"), config["encoder"], export)
    return Form(
        _join(encoder.block, model.get_ref("decoder")), config | {"encoder": encoder.config}
    )


def _init(model: Model, X: object, Y: object, *, width: int, dropout: float) -> None:
    encoder = model.get_ref("encoder")
    # In fine-tuning it is another model's too.
    if not encoder.has_dim("nO"):
        encoder.initialize()
    input_width = encoder.get_dim("nO")
    width = width or min(_WIDEST, input_width // 2)
    shim_of(model.get_ref("decoder")).build(input_width=input_width, width=width, dropout=dropout)


def _forward(model: Model, questions: list[Question], is_train: bool) -> tuple[Ragged, Callable]:
    encoder, head = model.layers
    sentences = sentences_of(questions)
    rows, *places = views = views_of(questions, sentences)
    lengths = [len(asked.read) for asked in questions]
    if model.shims and not is_train:
        (vectors,) = feed(encoder, sentences)
        columns = [Lookup(vectors, rows), *places]
        return predict_head(model, columns, lengths), lambda d_scores: []
    words, back_to_encoder = encoder(sentences, is_train)
    scores, back_to_words = head((words, views, lengths), is_train)

    def backprop(d_scores: Ragged) -> list:
        back_to_encoder(back_to_words(d_scores))
        return []

    return scores, backprop


def _forward_head(
    model: Model, inputs: tuple[Any, numpy.ndarray, list[int]], is_train: bool
) -> tuple[Ragged, Callable]:
    from ..layers.opinion_head import Views

    shim = shim_of(model)
    views = Views.of(shim.tensor(inputs[1]), inputs[2])
    words = xp2torch(inputs[0], requires_grad=is_train, device=shim.device)
    scores = shim.run(words, views, is_train=is_train)

    def backprop(d_scores: Ragged) -> Any:
        scores.backward(xp2torch(d_scores.dataXd, device=scores.device))
        return to_array(model, cast(Any, words.grad))

    return Ragged(to_array(model, scores), model.ops.asarray1i(list(views.lengths))), backprop


def views_of(questions: Sequence[Question], sentences: list[Sentence]) -> numpy.ndarray:
    """The columns of `Views`. Each sentence of a question is a run, spread over what is read."""
    starts = dict(zip(map(id, sentences), numpy.cumsum([0, *map(len, sentences)]), strict=False))
    runs = []
    for asked in questions:
        place = 0
        for number, sentence in enumerate(asked.sentences):
            first, stop = max(place, asked.read.start), min(place + len(sentence), asked.read.stop)
            row = starts[id(sentence)] + first - place
            edges = first - asked.target[0], first - asked.target[-1]
            runs.append((stop - first, row, *edges, number - asked.own))
            place += len(sentence)
    table = numpy.array(runs, numpy.int64)
    sizes = table[:, 0]
    steps = numpy.arange(sizes.sum()) - (sizes.cumsum() - sizes).repeat(sizes)
    _, rows, from_first, from_last, numbers = table.repeat(sizes, axis=0).T
    distances = numpy.minimum(from_first + steps, 0) + numpy.maximum(from_last + steps, 0)
    return numpy.stack([rows + steps, distances, numbers])
