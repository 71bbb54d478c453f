"""Sparing the model the sentences that plainly hold no entity, which are most of a review."""

from collections.abc import Callable
from functools import partial
from itertools import compress
from typing import cast

import numpy
from thinc.api import Model
from thinc.types import Floats2d, Ragged

from ..corpus.sentences import Sentence
from ..errors import InputError
from ..runtime import bio
from .int8_encoder import build_int8_encoder

# The score of a skipped word's other tags, where O has 0.
_RULED_OUT = -100


def build_gate(*, threshold: float) -> Model[list[Sentence], numpy.ndarray]:
    """Says of each sentence whether to read it. Its int8 encoder outputs a score for each tag."""
    if not 0 <= threshold < 1:
        raise InputError(f"the gate's threshold must be at least 0 and below 1, not {threshold}")
    scorer = build_int8_encoder()
    scorer.name = "gate_scorer"
    return Model(
        "gate",
        partial(_choose, threshold=threshold),
        layers=[scorer],
        refs={"scorer": scorer},
        attrs={"is_open": False},
    )


def _choose(
    model: Model, sentences: list[Sentence], is_train: bool, *, threshold: float
) -> tuple[numpy.ndarray, Callable]:
    scores = model.get_ref("scorer").predict(sentences)
    # O against each B. An I may score high anywhere, as the gate's CRF forbade a lone one.
    rivals = model.ops.xp.hstack([scores[:, :1], scores[:, bio.begin(0) :: 2]])
    outside = model.ops.to_numpy(model.ops.softmax(rivals))[:, bio.OUTSIDE]
    starts = numpy.cumsum([0, *map(len, sentences[:-1])])
    return numpy.minimum.reduceat(outside, starts) <= 1 - threshold, lambda d_chosen: []


def behind_gate(tagger: Model, gate: Model) -> Model[list[Sentence], Ragged]:
    refs: dict[str, Model | None] = {"decoder": tagger.get_ref("decoder"), "gate": gate}
    return Model("gated_tagger", _forward, layers=[tagger, gate], refs=refs)


def open_gate(model: Model) -> None:
    if model.has_ref("gate"):
        model.get_ref("gate").attrs["is_open"] = True


def open_gate_for(model: Model, sentences: list[Sentence]) -> None:
    """A gate cannot learn. If it skips a sentence that is being taught, it stops skipping any."""
    if sentences and model.has_ref("gate") and not model.get_ref("gate").predict(sentences).all():
        open_gate(model)


def _forward(model: Model, sentences: list[Sentence], is_train: bool) -> tuple[Ragged, Callable]:
    tagger, gate = model.layers
    if is_train or gate.attrs["is_open"]:
        return tagger(sentences, is_train)
    lengths = [len(sentence) for sentence in sentences]
    scores = model.ops.alloc2f(sum(lengths), gate.get_ref("scorer").get_dim("nO"))
    scores[:, bio.OUTSIDE + 1 :] = _RULED_OUT
    chosen = gate.predict(sentences)
    if chosen.any():
        rows = model.ops.xp.asarray(chosen.repeat(lengths))
        scores[rows] = cast(Floats2d, tagger.predict(list(compress(sentences, chosen))).data)
    return Ragged(scores, model.ops.asarray1i(lengths)), lambda d_scores: []
