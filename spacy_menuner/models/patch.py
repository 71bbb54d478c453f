"""A tagger's patch. It is saved among the tagger's attributes."""

from collections.abc import Callable

from thinc.api import Model
from thinc.types import Ragged

from ..corpus.sentences import Sentence
from ..runtime.patch import Patch
from ..runtime.recent import sharing

_ATTRIBUTE = "patch"


def patch_of(tagger: Model) -> Patch | None:
    saved = tagger.attrs.get(_ATTRIBUTE)
    return Patch(**saved) if saved else None


def set_patch(tagger: Model, patch: Patch | None) -> None:
    if patch:
        tagger.attrs[_ATTRIBUTE] = patch._asdict()
    else:
        tagger.attrs.pop(_ATTRIBUTE, None)


def has_patch(model: Model) -> bool:
    return any(map(patch_of, model.walk()))


def encoder_of(tagger: Model) -> Model | None:
    """The block that a patch reads."""
    return next((block for block in tagger.layers if block.name.endswith("_encoder")), None)


def forward_patched(
    forward: Callable, tagger: Model, sentences: list[Sentence], is_train: bool
) -> tuple[Ragged, Callable]:
    if not (patch := patch_of(tagger)) or not (encoder := encoder_of(tagger)):
        return forward(tagger, sentences, is_train)
    with sharing(True):
        scores, backprop = forward(tagger, sentences, is_train)
        vectors = tagger.ops.to_numpy(encoder.predict(sentences))
    changes = tagger.ops.xp.asarray(patch.changes(vectors, scores.data.shape[1]))
    return Ragged(scores.data + changes, scores.lengths), backprop
