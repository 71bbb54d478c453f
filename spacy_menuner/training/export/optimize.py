"""Giving a trained pipeline int8 encoders."""

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import load_model_from_config

from ...analysis.evaluation.difference import f1_difference
from ...analysis.evaluation.scores import Comparison, compare, score
from ...corpus.tokenizer import add_shortcuts
from ...errors import InputError
from ...models.encoder_shim import EncoderShim
from ...models.serving import Form, serving_form
from ...pipeline.component import Component
from .encoder import to_onnx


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
    """The first candidate that loses at most `max_loss` points, and the F1 of all those tried.

    The last may lose more, if that could be chance.
    """
    if not any(doc.ents for doc in references):
        raise InputError("the corpus has no entity to check the result on")
    before = compare(original, references)
    result = f"F1 is {_f1(before):.2f} in float"
    for description, candidate in candidates:
        after = compare(candidate, references)
        result += f" and {_f1(after):.2f} in {description}"
        if _f1(before) - _f1(after) <= max_loss:
            return candidate, result
    # Rounding tips near-ties either way, and in a small dev set each is worth much.
    if (difference := f1_difference(before, after)).high >= 0:
        return candidate, f"{result}, a difference of {difference} that may be chance"
    raise InputError(
        f"{result}, a loss of over {max_loss}; use --precision float, or raise --max-loss"
    )


def _f1(comparisons: Sequence[Comparison]) -> float:
    return 100 * score(comparisons, None)["f1"]
