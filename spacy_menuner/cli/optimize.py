from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option


def optimize(
    model: Annotated[str, Argument(help="An installed pipeline, or the folder of one.")],
    corpus: Annotated[Path, Argument(help="The .spacy dev set to check the result on.")],
    output: Annotated[Path, Argument(help="The pipeline folder to write.")],
    max_loss: Annotated[
        float, Option(min=0, help="Refuse a result that loses more points of F1.")
    ] = 0.3,
    precision: Annotated[Literal["int8", "float"], Option(help="float only copies.")] = "int8",
) -> None:
    """Make the encoder int8, for ONNX Runtime on a CPU."""
    from spacy.vocab import Vocab

    from ..corpus.docbin import read_docs
    from ..loading import load_pipeline, save_pipeline
    from ..workflow.optimize import check_accuracy, to_int8

    references = read_docs(corpus, Vocab())
    nlp = optimized = load_pipeline(model)
    result = "left in float"
    if precision == "int8":
        optimized = to_int8(nlp)
        result = check_accuracy(nlp, optimized, references, max_loss)
    save_pipeline(optimized, output)
    print(f"{output}: {result}")
