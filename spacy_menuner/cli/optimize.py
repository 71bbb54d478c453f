from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from .guard import READS, REPLACES


def optimize(
    model: Annotated[str, Argument(help="An installed pipeline, or the folder of one."), READS],
    corpus: Annotated[Path, Argument(help="The .spacy dev set to check the result on.")],
    output: Annotated[Path, Argument(help="The pipeline folder to write."), REPLACES],
    max_loss: Annotated[
        float, Option(min=0, help="Refuse a result that loses more points of F1, beyond chance.")
    ] = 0.3,
    precision: Annotated[Literal["int8", "float"], Option(help="float only copies.")] = "int8",
    gate: Annotated[
        str,
        Option(help="A .spacy training corpus for a gate, which skips sentences with no name."),
        READS,
    ] = "",
    gate_encoder: Annotated[
        str, Option(help="The encoder whose embeddings the gate starts from."), READS
    ] = "sentence-transformers/all-MiniLM-L6-v2",
    seed: Annotated[int, Option(min=0, help="Seeds the gate's training.")] = 0,
) -> None:
    """Make the encoder int8, for ONNX Runtime on a CPU."""
    from spacy.vocab import Vocab

    from ..corpus.docbin import read_docs
    from ..corpus.loading import load_pipeline, save_pipeline
    from ..pipeline.menu_linker import add_linker, finds_dishes
    from ..training.export.gate import gated_pipelines
    from ..training.export.optimize import first_accurate, to_int8

    references = read_docs(corpus, Vocab())
    nlp = optimized = load_pipeline(model)
    result = "left in float"
    if precision == "int8":
        int8 = to_int8(nlp)
        gated: Iterable = ()
        if gate:
            sentences = read_docs(Path(gate), int8.vocab)
            gated = gated_pipelines(int8, sentences, encoder=gate_encoder, seed=seed)
        candidates = chain(gated, [("int8", int8)])
        optimized, result = first_accurate(nlp, candidates, references, max_loss)
    if finds_dishes(optimized.meta):
        add_linker(optimized)
    save_pipeline(optimized, output)
    print(f"{output}: {result}")
