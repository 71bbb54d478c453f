"""Training a gate, and putting it in front of an int8 pipeline."""

from collections.abc import Iterator, Sequence

import torch
from spacy.language import Language
from spacy.tokens import Doc

from ...layers.pretrained import load_config
from ...models.gate import behind_gate, build_gate
from ...models.int8_encoder import load_graph
from ...models.serving import Form
from ...pipeline.finding import find_components
from ..finetuning.fit import Settings, fit
from ..finetuning.samples import read_samples
from .encoder import to_onnx
from .optimize import with_models

_WIDTH = 128
_MANY_WORDS = 500_000
_THRESHOLDS = (0.01, 0.003, 0.001)


def gated_pipelines(
    nlp: Language, corpus: Sequence[Doc], *, encoder: str, seed: int
) -> Iterator[tuple[str, Language]]:
    """New pipelines, the fastest first, each after its description.

    The gate is three convolutions over the embeddings of `encoder`, for the first menu_ner.
    """
    old = find_components(nlp)[0]
    corpus = [doc for doc in corpus if doc.has_annotation("ENT_IOB")]
    settings = Settings(
        encoder=encoder,
        layers=3,
        conv_width=min(_WIDTH, load_config(encoder).hidden_size),
        epochs=3 if sum(map(len, corpus)) < _MANY_WORDS else 1,
        batch_pieces=2400,
        learn_rate=0.006,
        embeddings=True,
        seed=seed,
    )
    samples = list(read_samples(nlp, corpus, old.labels))
    trained, _ = fit(samples, old.labels, settings, torch.device("cpu"))
    linear, shim = trained.decoder.linear, trained.shim
    graph = to_onnx(shim.encoder, shim.reading.average_last, linear)
    for threshold in _THRESHOLDS:
        gate = build_gate(threshold=threshold)
        load_graph(gate.get_ref("scorer"), graph, shim.splitter, linear.out_features)
        config = nlp.config.interpolate()["components"][old.name]["model"]
        config["gate"] = {"@architectures": "menuner.Gate.v1", "threshold": threshold}
        gated = with_models(nlp, {old.name: Form(behind_gate(old.model, gate), config)})
        yield f"int8 behind a gate at {threshold}", gated
