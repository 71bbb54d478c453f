from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import READS, REPLACES
from .options import CheckpointSeconds, Encoder, GpuId, Layers


def finetune(
    corpus: Annotated[Path, Argument(help="A .spacy training corpus, best from `augment`.")],
    output: Annotated[Path, Argument(help="The Hugging Face folder to write."), REPLACES],
    encoder: Encoder = "bert-base-cased",
    layers: Layers = 0,
    conv_width: Annotated[
        int, Option(min=0, help="If not 0, new convolutions of this width replace the layers.")
    ] = 0,
    epochs: Annotated[int, Option(min=0, help="Passes over the corpus; 0 only copies.")] = 1,
    batch_pieces: Annotated[int, Option(min=1, help="Word pieces in an update.")] = 400,
    learn_rate: Annotated[float, Option(min=0, help="The top layer's peak rate.")] = 1e-4,
    embeddings: Annotated[
        bool, Option(help="Train the word pieces' embeddings too. That takes much text.")
    ] = False,
    extra: Annotated[
        str, Option(help="A second .spacy corpus, such as one from `label`."), READS
    ] = "",
    opinions: Annotated[
        list[Path] | None,
        Option(help="A .spacy corpus with polarity, to learn sentiment from too. Repeatable."),
    ] = None,
    opinion_epochs: Annotated[int, Option(min=0, help="Passes over those.")] = 3,
    frozen_layers: Annotated[
        int, Option(min=0, help="How many of the lowest layers stay as they are, to save time.")
    ] = 0,
    dev: Annotated[
        list[Path] | None, Option(help="A .spacy corpus to score at the end. Repeatable.")
    ] = None,
    seed: Annotated[int, Option(min=0, help="Seeds the order and dropout.")] = 0,
    gpu_id: GpuId = -1,
    checkpoint_seconds: CheckpointSeconds = 120,
) -> None:
    """Teach an encoder the labels, before it is frozen. Run it again to resume."""
    from ..analysis.evaluation.scores import describe
    from ..training.finetuning.fit import Settings
    from ..training.finetuning.run import finetune
    from ..training.resumable.loop import describe_run

    settings = Settings(
        encoder=encoder,
        layers=layers,
        conv_width=conv_width,
        epochs=epochs,
        batch_pieces=batch_pieces,
        learn_rate=learn_rate,
        embeddings=embeddings,
        seed=seed,
        opinion_epochs=opinion_epochs,
        frozen_layers=frozen_layers,
    )
    corpora = [corpus, Path(extra)] if extra else [corpus]
    report = finetune(
        corpora,
        output,
        settings,
        opinions=opinions or (),
        dev=dev or (),
        gpu_id=gpu_id,
        checkpoint_seconds=checkpoint_seconds,
    )
    print(f"{output}: {describe_run(report)}")
    for name, scores in report["dev"].items():
        print(f"{name}, under a linear CRF: {describe(scores)}")
