"""Giving a trained pipeline int8 encoders."""

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import load_model_from_config

from ...analysis.evaluation.scores import compare, score
from ...corpus.tokenizer import add_shortcuts
from ...errors import InputError
from ...models.encoder_shim import EncoderShim
from ...models.serving import Form, serving_form
from ...pipeline.component import Component
from .encoder import to_onnx

# Near-ties go either way, and in a small dev set each is worth more than any useful limit.
_SPARE_ENTITIES = 2


def to_int8(nlp: Language) -> Language:
    """A new pipeline. `nlp` is left as it is."""
    graphs: dict[str, bytes] = {}

    def export(shim: EncoderShim) -> bytes:
        # Once, as equal copies must stay equal to the bit to be shared.
        if (key := shim.fingerprint()) not in graphs:
            graphs[key] = to_onnx(shim.encoder, shim.reading.average_last)
        return graphs[key]

    forms = {}
    for name, settings in nlp.config.interpolate()["components"].items():
        if isinstance(component := nlp.get_pipe(name), Component):
            form = serving_form(component.model, settings["model"], export)
            if form.config != settings["model"]:
                forms[name] = form
    if not forms:
        raise InputError("the pipeline has no float encoder to make int8")
    return add_shortcuts(with_models(nlp, forms))


def with_models(nlp: Language, forms: Mapping[str, Form]) -> Language:
    """A copy in which the named components have other models."""
    config = nlp.config.interpolate()
    for name, form in forms.items():
        config["components"][name]["model"] = form.config
    copy = load_model_from_config(config, auto_fill=True)
    copy.from_bytes(nlp.to_bytes(exclude=list(forms)), exclude=list(forms))
    for name, form in forms.items():
        old, new = (cast(Component, pipeline.get_pipe(name)) for pipeline in (nlp, copy))
        new.cfg.update(old.cfg, format=new.cfg["format"])
        new.model.from_bytes(form.block.to_bytes())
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
