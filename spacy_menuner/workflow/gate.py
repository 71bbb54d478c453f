"""Training a gate, and putting it in front of an int8 pipeline."""

from collections.abc import Sequence
from typing import cast

import torch
from spacy.language import Language
from spacy.tokens import Doc

from ..finetuning.fit import Settings, fit
from ..finetuning.samples import read_samples
from ..int8.export import to_onnx
from ..models.int8_encoder import Int8Shim
from ..pipeline.finding import find_component
from ..pretrained import load_config
from .optimize import rebuilt

_WIDTH = 128


def add_gate(nlp: Language, corpus: Sequence[Doc], *, encoder: str, seed: int) -> Language:
    """A new pipeline. The gate is three convolutions over the embeddings of `encoder`."""
    old = find_component(nlp)
    settings = Settings(
        encoder=encoder,
        layers=3,
        conv_width=min(_WIDTH, load_config(encoder).hidden_size),
        epochs=3,
        batch_pieces=2400,
        learn_rate=0.006,
        embeddings=True,
        seed=seed,
    )
    samples = list(read_samples(nlp, corpus, old.labels))
    trained, _ = fit(samples, len(old.labels), settings, torch.device("cpu"))
    config = nlp.config.interpolate()
    config["components"][old.name]["model"]["gate"] = {"@architectures": "menuner.Gate.v1"}
    gated = rebuilt(nlp, config)
    tagger, gate = find_component(gated).model.layers
    tagger.from_bytes(old.model.to_bytes())
    (scorer,) = gate.layers
    cast(Int8Shim, scorer.shims[0]).load(
        graph=to_onnx(trained.encoder, trained.average_last, trained.decoder.linear),
        splitter=trained.splitter.settings._asdict(),
    )
    scorer.set_dim("nO", trained.decoder.linear.out_features)
    return gated
