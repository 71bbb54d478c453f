"""Training an encoder on labelled sentences."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import torch

from ...layers.dropout import use_byte_dropout
from ...layers.hardware import use_fastest_attention
from ..resumable.loop import Checkpoint, Progress, Step, optimise
from .objective import Objective
from .opinions import Teaching
from .pruning import prune
from .samples import Sample, shuffled_batches

# About 40,000 word pieces, or a dozen for each unit of BERT-base.
_PRUNING_SENTENCES = 2000


@dataclass(frozen=True, kw_only=True)
class Settings:
    """All that decides a run's result, apart from its corpus."""

    encoder: str
    epochs: int
    learn_rate: float
    seed: int
    layers: int = 0
    conv_width: int = 0
    batch_pieces: int = 400
    embeddings: bool = False
    opinion_epochs: int = 0
    frozen_layers: int = 0
    # If not 0, the encoder is a fine-tuned one, and its layers are first pruned to so many units.
    units: int = 0


def fit(
    samples: list[Sample],
    labels: Sequence[str],
    settings: Settings,
    device: torch.device,
    checkpoint: Checkpoint | None = None,
    opinions: Sequence[Teaching] = (),
) -> tuple[Objective, Progress]:
    """Batches of names and of opinions take turns, each spread over the whole run."""
    torch.manual_seed(settings.seed)
    objective = Objective(
        settings.encoder, layers=settings.layers, conv_width=settings.conv_width, labels=labels
    ).to(device)
    use_fastest_attention(objective.encoder, is_train=True)
    if settings.units:
        sentences = [s.words for s in samples] + [s for batch in opinions for s in batch.sentences]
        Random(settings.seed).shuffle(sentences)
        windows = objective.shim.splitter.windows(sentences[:_PRUNING_SENTENCES])
        prune(objective.encoder, (window.ids for window in windows), settings.units)
        objective.take_head(Path(settings.encoder))
    use_byte_dropout(objective)
    batches = shuffled_batches(
        samples,
        objective.shim.splitter,
        epochs=settings.epochs,
        batch_pieces=settings.batch_pieces,
        seed=settings.seed,
    )
    steps = _interleaved(
        [partial(objective.step, batch) for batch in batches],
        [partial(objective.opinion_step, batch) for batch in opinions],
    )
    # With no pass over the names, the encoder stays as it is, and only the opinion head learns.
    depth = objective.encoder.config.num_hidden_layers
    groups = objective.parameter_groups(
        settings.learn_rate,
        embeddings=settings.embeddings and bool(batches),
        frozen_layers=min(settings.frozen_layers, depth - 1) if batches else depth,
    )
    progress = optimise(
        objective,
        torch.optim.AdamW(groups, fused=True),
        lambda first: (step() for step in steps[first:]),
        steps=len(steps),
        seed=settings.seed,
        checkpoint=checkpoint,
    )
    return objective, progress


def _interleaved(*tasks: Sequence[Callable[[], Step]]) -> list[Callable[[], Step]]:
    placed = [((i + 0.5) / len(task), step) for task in tasks for i, step in enumerate(task)]
    return [step for _, step in sorted(placed, key=lambda pair: pair[0])]
