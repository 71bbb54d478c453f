from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import READS, REPLACES
from .options import (
    CheckpointSeconds,
    Column,
    Encoder,
    Exclude,
    GpuId,
    HeldOut,
    Layers,
    RawReviews,
    Sheet,
)


def pretrain(
    reviews: RawReviews,
    output: Annotated[Path, Argument(help="The Hugging Face folder to write."), REPLACES],
    encoder: Encoder = "bert-base-cased",
    layers: Layers = 0,
    steps: Annotated[int, Option(min=0, help="Updates to make; 0 only copies.")] = 1000,
    batch_size: Annotated[int, Option(min=1, help="Sentence pairs in an update.")] = 32,
    max_length: Annotated[int, Option(min=8, help="Word pieces in a pair.")] = 128,
    learn_rate: Annotated[float, Option(min=0, help="The peak learning rate.")] = 1e-4,
    dropout: Annotated[
        bool, Option(help="Slower on a CPU, and of use only if the reviews are read many times.")
    ] = False,
    exclude: Exclude = None,
    held_out: HeldOut = "",
    focus: Annotated[
        str, Option(help="A .spacy corpus. Read only sentences with words of its entities."), READS
    ] = "",
    seed: Annotated[int, Option(min=0, help="Seeds the sampling, masks and dropout.")] = 0,
    gpu_id: GpuId = -1,
    checkpoint_seconds: CheckpointSeconds = 120,
    column: Column = None,
    sheet: Sheet = None,
) -> None:
    """Adapt an encoder to raw reviews. Run it again to resume."""
    from ..corpus.reviews import ReviewSource
    from ..training.pretraining.run import pretrain
    from ..training.pretraining.settings import Settings
    from ..training.resumable.loop import describe_run

    settings = Settings(
        encoder=encoder,
        layers=layers,
        steps=steps,
        batch_size=batch_size,
        max_length=max_length,
        learn_rate=learn_rate,
        dropout=dropout,
        seed=seed,
    )
    report = pretrain(
        ReviewSource(reviews, column, sheet, held_out),
        output,
        settings,
        exclude=exclude or (),
        focus=Path(focus) if focus else None,
        gpu_id=gpu_id,
        checkpoint_seconds=checkpoint_seconds,
    )
    print(f"{output}: {describe_run(report)}")
    before, after = report["mlm_loss_before"], report["mlm_loss_after"]
    if before is not None:
        print(f"Held-out MLM loss: {before:.3f} before, {after:.3f} after")
