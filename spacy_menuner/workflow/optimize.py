"""Giving a trained pipeline an int8 encoder."""

from collections.abc import Iterable, Sequence
from typing import cast

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import load_model_from_config
from thinc.api import Config

from ..errors import InputError
from ..evaluation.scores import compare, score
from ..int8.export import to_onnx
from ..models.encoder_shim import EncoderShim
from ..models.int8_encoder import Int8Shim
from ..pipeline.finding import find_component

_FLOAT = ("menuner.FrozenEncoder.v1", "menuner.TunedEncoder.v1")
# Near-ties go either way, and in a small dev set each is worth more than any useful limit.
_SPARE_ENTITIES = 2


def to_int8(nlp: Language) -> Language:
    """A new pipeline. `nlp` is left as it is."""
    old = find_component(nlp)
    config = nlp.config.interpolate()
    features = config["components"][old.name]["model"].get("features", {})
    frozen = {name: block for name, block in features.items() if block["@architectures"] in _FLOAT}
    if not frozen:
        raise InputError(f"the pipeline has no {_FLOAT[0]} under model.features to make int8")
    features.update({name: {"@architectures": "menuner.Int8Encoder.v1"} for name in frozen})
    optimized = rebuilt(nlp, config)
    new = find_component(optimized)
    new.model.attrs.update(old.model.attrs)
    names = dict(enumerate(sorted(features)))
    for i, (source, target) in enumerate(zip(old.model.layers, new.model.layers, strict=True)):
        if block := frozen.get(names.get(i)):
            shim = cast(EncoderShim, source.shims[0])
            cast(Int8Shim, target.shims[0]).load(
                graph=to_onnx(shim.encoder, block["average_last"]),
                splitter=shim.splitter.settings._asdict(),
            )
            target.set_dim("nO", source.get_dim("nO"))
        else:
            target.from_bytes(source.to_bytes())
    return optimized


def rebuilt(nlp: Language, config: Config) -> Language:
    """A copy under another config, whose menu_ner has no weights yet."""
    old = find_component(nlp)
    copy = load_model_from_config(config, auto_fill=True)
    copy.from_bytes(nlp.to_bytes(exclude=[old.name]), exclude=[old.name])
    find_component(copy).cfg.update(old.cfg)
    return copy


def first_accurate(
    original: Language,
    candidates: Iterable[tuple[str, Language]],
    references: Sequence[Doc],
    max_loss: float,
) -> tuple[Language, str]:
    """The first candidate that loses at most `max_loss` points, and the F1 of all those tried."""
    entities = sum(len(doc.ents) for doc in references)
    if not entities:
        raise InputError("the corpus has no entity to check the result on")

    def f1(nlp: Language) -> float:
        return 100 * score(compare(nlp, references), None)["f1"]

    before = f1(original)
    result = f"F1 is {before:.2f} in float"
    for description, candidate in candidates:
        after = f1(candidate)
        result += f" and {after:.2f} in {description}"
        if before - after <= max(max_loss, 100 * _SPARE_ENTITIES / entities):
            return candidate, result
    raise InputError(
        f"{result}, a loss of over {max_loss}; use --precision float, or raise --max-loss"
    )
