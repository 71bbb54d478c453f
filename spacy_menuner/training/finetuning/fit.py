"""Training an encoder on labelled sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch

from ...layers.hardware import use_fastest_attention
from ..resumable.loop import Checkpoint, Progress, optimise
from .objective import Objective
from .samples import Sample, shuffled_batches


@dataclass(frozen=True, kw_only=True)
class Settings:
    """All that decides a run's result, apart from its corpus."""

    encoder: str
    layers: int
    conv_width: int
    epochs: int
    batch_pieces: int
    learn_rate: float
    embeddings: bool
    seed: int


def fit(
    samples: list[Sample],
    labels: Sequence[str],
    settings: Settings,
    device: torch.device,
    checkpoint: Checkpoint | None = None,
) -> tuple[Objective, Progress]:
    torch.manual_seed(settings.seed)
    objective = Objective(
        settings.encoder, layers=settings.layers, conv_width=settings.conv_width, labels=labels
    ).to(device)
    use_fastest_attention(objective.encoder)
    batches = shuffled_batches(
        samples,
        objective.shim.splitter,
        epochs=settings.epochs,
        batch_pieces=settings.batch_pieces,
        seed=settings.seed,
    )
    groups = objective.parameter_groups(settings.learn_rate, embeddings=settings.embeddings)
    progress = optimise(
        objective,
        torch.optim.AdamW(groups, fused=True),
        lambda first: map(objective.step, batches[first:]),
        steps=len(batches),
        seed=settings.seed,
        checkpoint=checkpoint,
    )
    return objective, progress
