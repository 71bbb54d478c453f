"""Training a gate, and putting it in front of an int8 pipeline."""

from collections.abc import Iterator, Sequence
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
_THRESHOLDS = (0.01, 0.003, 0.001)


def gated_pipelines(
    nlp: Language, corpus: Sequence[Doc], *, encoder: str, seed: int
) -> Iterator[tuple[str, Language]]:
    """New pipelines, the fastest first, each after its description.

    The gate is three convolutions over the embeddings of `encoder`.
    """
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
    linear = trained.decoder.linear
    graph = to_onnx(trained.encoder, trained.average_last, linear)
    for threshold in _THRESHOLDS:
        config = nlp.config.interpolate()
        block = {"@architectures": "menuner.Gate.v1", "threshold": threshold}
        config["components"][old.name]["model"]["gate"] = block
        gated = rebuilt(nlp, config)
        tagger, gate = find_component(gated).model.layers
        tagger.from_bytes(old.model.to_bytes())
        (scorer,) = gate.layers
        shim = cast(Int8Shim, scorer.shims[0])
        shim.load(graph=graph, splitter=trained.splitter.settings._asdict())
        scorer.set_dim("nO", linear.out_features)
        yield f"int8 behind a gate at {threshold}", gated
