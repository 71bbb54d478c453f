import shutil
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...corpus.writing import replacing
from ..guard import REPLACES
from ..options import CheckpointSeconds, GpuId


def prune(
    encoder: Path,
    corpus: Path,
    opinions: Path,
    output: Annotated[Path, Argument(), REPLACES],
    units: Annotated[int, Option(min=0, help="0 only copies.")] = 0,
    epochs: int = 1,
    opinion_epochs: int = 1,
    learn_rate: float = 1e-4,
    frozen_layers: int = 0,
    seed: int = 0,
    gpu_id: GpuId = -1,
    checkpoint_seconds: CheckpointSeconds = 120,
) -> None:
    """Narrow a fine-tuned encoder, and fine-tune it again with its head for opinions."""
    if not units:
        with replacing(output) as draft:
            shutil.copytree(encoder, draft)
        print(f"{output}: not pruned")
        return
    from ...training.finetuning.fit import Settings
    from ...training.finetuning.run import finetune
    from ...training.resumable.loop import describe_run

    settings = Settings(
        encoder=str(encoder),
        units=units,
        epochs=epochs,
        opinion_epochs=opinion_epochs,
        learn_rate=learn_rate,
        frozen_layers=frozen_layers,
        seed=seed,
    )
    report = finetune(
        [corpus],
        output,
        settings,
        opinions=[opinions],
        dev=(),
        gpu_id=gpu_id,
        checkpoint_seconds=checkpoint_seconds,
    )
    print(f"{output}: {units:,} units in a layer, then {describe_run(report)}")
