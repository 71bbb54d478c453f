"""Asking a block for the form in which it is served."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from numpy import ndarray
from thinc.api import Model

from ..corpus.sentences import Sentence

if TYPE_CHECKING:
    from .encoder_shim import EncoderShim

# From a float encoder to an int8 graph.
Export = Callable[["EncoderShim"], bytes]
# The attribute in which a block keeps a function of the same signature as `serving_form`.
SERVING_FORM = "serving_form"
# That in which a feature block with weights keeps a function like `feed`.
FEED = "feed"


class Form(NamedTuple):
    block: Model
    config: dict[str, Any]  # it builds an empty block that can load this one


def serving_form(block: Model, config: dict[str, Any], export: Export) -> Form:
    """Most blocks are served as they are. `block` is left unchanged."""
    ask = block.attrs.get(SERVING_FORM)
    return ask(block, config, export) if ask else Form(block, config)


def feed(block: Model, sentences: list[Sentence]) -> list[ndarray]:
    """What the head's graph takes of a feature block, with a row for each word."""
    ask = block.attrs.get(FEED)
    return ask(block, sentences) if ask else [block.ops.to_numpy(block.predict(sentences))]
