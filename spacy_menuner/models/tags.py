"""The feature block that reads a word's part-of-speech tag."""

from collections.abc import Callable
from functools import partial

import numpy
from thinc.api import Model
from thinc.types import Floats2d

from ..corpus.sentences import Sentence
from ..errors import InputError, quote
from .serving import FEED
from .shim import ModuleShim, forward_features, shim_of
from .symbols import init_symbols, symbol_rows

# This many different unknown tags on a sentence's words, and no known one, is not chance.
_FOREIGN_TAGS = 3


def build_tag_embed(*, rows: int, width: int) -> Model[list[Sentence], Floats2d]:
    return Model(
        "tag_embed",
        _forward,
        init=partial(init_symbols, num_embeddings=rows, embedding_dim=width, padding_idx=0),
        dims={"nO": width},
        attrs={"symbols": [], "rows": rows, FEED: _feed},
        shims=[ModuleShim("embeddings:Embedding")],
    )


def _forward(model: Model, sentences: list[Sentence], is_train: bool) -> tuple[Floats2d, Callable]:
    shim = shim_of(model)
    (rows,) = _feed(model, sentences, learn=is_train)
    return forward_features(model, shim.run(shim.tensor(rows), is_train=is_train))


def _feed(model: Model, sentences: list[Sentence], *, learn: bool = False) -> list[numpy.ndarray]:
    tags = [tag for sentence in sentences for tag in sentence.tags]
    rows = symbol_rows(model, filter(None, tags), learn=learn)
    if not rows.keys() >= set(tags):
        for sentence in sentences:
            _check_tags(sentence, rows)
    return [numpy.array([rows.get(tag, 0) for tag in tags], numpy.int64)]


def _check_tags(sentence: Sentence, known: dict[str, int]) -> None:
    for word in sentence:
        if not word.tag:
            raise InputError(
                f"menu_ner reads part-of-speech tags, but {quote(word.text)} has no token.tag. "
                "Put an enabled tagger before menu_ner."
            )
    tags = {word.tag for word in sentence if word.text.isalpha()}
    if known and len(tags) >= _FOREIGN_TAGS and tags.isdisjoint(known):
        raise InputError(
            f"menu_ner was trained on tags such as {list(known)[:12]}, but this pipeline's tagger "
            f"gives another set: {sorted(tags)}. Use the tagger that menu_ner was trained with."
        )
