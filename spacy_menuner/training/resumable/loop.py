"""The optimisation loop and its checkpoint."""

import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.optim import Optimizer
from tqdm import tqdm

from ...corpus.writing import replacing

_WARMUP_SHARE = 0.06


class Step(NamedTuple):
    loss: Tensor
    logged_loss: float
    pieces: int


class Checkpoint(NamedTuple):
    path: Path
    seconds: float  # between saves


@dataclass
class Progress:
    seconds: float = 0.0
    pieces: int = 0
    loss_by_step: list[float] = field(default_factory=list)


def optimise(
    module: nn.Module,
    optimizer: Optimizer,
    forward_from: Callable[[int], Iterator[Step]],
    *,
    steps: int,
    seed: int,
    checkpoint: Checkpoint | None,
) -> Progress:
    """Train up to `steps`, going on from the checkpoint if there is one.

    `forward_from(step)` runs each later step's forward pass when asked for it. The optimizer's
    rates are the peaks of the schedule.
    """
    peaks = [group["lr"] for group in optimizer.param_groups]
    progress = Progress()
    if checkpoint and checkpoint.path.exists():
        progress = _restore(checkpoint.path, module, optimizer)
    done = len(progress.loss_by_step)
    if done:
        print(f"Resuming after step {done}")
    bar = tqdm(
        range(done, steps), initial=done, total=steps, unit="step", mininterval=5, smoothing=0.05
    )
    module.train()
    forward = forward_from(done)
    saved_at = clock = time.monotonic()
    for number in bar:
        # Seeding each step gives a resumed run the dropout of an unbroken one.
        torch.manual_seed(seed * 1_000_003 + number)
        for group, peak in zip(optimizer.param_groups, peaks, strict=True):
            group["lr"] = peak * _rate_factor(number, steps)
        step = next(forward)
        step.loss.backward()
        nn.utils.clip_grad_norm_(module.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()

        progress.loss_by_step.append(round(step.logged_loss, 4))
        progress.pieces += step.pieces
        now = time.monotonic()
        progress.seconds += now - clock
        clock = now
        recent = progress.loss_by_step[-20:]
        bar.set_postfix_str(f"loss {sum(recent) / len(recent):.2f}", refresh=False)
        if checkpoint and now - saved_at >= checkpoint.seconds:
            _save(checkpoint.path, module, optimizer, progress)
            saved_at = time.monotonic()
    return progress


def describe_run(report: dict[str, Any]) -> str:
    """From a report that has the fields of `Progress`."""
    return (
        f"{len(report['loss_by_step']):,} steps "
        f"({report['pieces']:,} word pieces, {report['seconds'] / 60:.1f} minutes)"
    )


def _rate_factor(step: int, steps: int) -> float:
    """A linear rise, then a linear fall to zero."""
    warmup = max(1.0, _WARMUP_SHARE * steps)
    return min((step + 1) / warmup, (steps - step) / (steps - warmup + 1))


def _save(path: Path, module: nn.Module, optimizer: Optimizer, progress: Progress) -> None:
    state = {
        "model": module.state_dict(),
        "optimizer": optimizer.state_dict(),
        "progress": asdict(progress),
    }
    with replacing(path) as draft, draft.open("wb") as file:
        torch.save(state, file)


def _restore(path: Path, module: nn.Module, optimizer: Optimizer) -> Progress:
    state = torch.load(path, map_location="cpu", weights_only=True)
    module.load_state_dict(state["model"])
    optimizer.load_state_dict(state["optimizer"])
    return Progress(**state["progress"])
