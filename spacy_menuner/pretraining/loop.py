"""The optimisation loop and its checkpoint."""

import time
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from tqdm import tqdm

from ..files import replacing
from .batches import BatchMaker
from .objective import Objective
from .settings import Settings

_WARMUP_SHARE = 0.06


@dataclass
class Progress:
    mlm_loss_before: float
    seconds: float = 0.0
    pieces: int = 0
    mlm_loss_by_step: list[float] = field(default_factory=list)


def optimise(
    objective: Objective,
    batches: BatchMaker,
    settings: Settings,
    *,
    checkpoint: Path,
    checkpoint_seconds: float,
) -> Progress:
    """Train up to `settings.steps`, going on from the checkpoint if there is one."""
    optimizer = torch.optim.AdamW(objective.parameters(), eps=1e-8, weight_decay=0.01, fused=True)
    if checkpoint.exists():
        progress = _restore(checkpoint, objective, optimizer)
        print(f"Resuming after step {len(progress.mlm_loss_by_step)}")
    else:
        progress = Progress(objective.mlm_loss(batches.held_out()))
    done = len(progress.mlm_loss_by_step)
    steps = tqdm(
        range(done, settings.steps),
        initial=done,
        total=settings.steps,
        unit="step",
        mininterval=5,
        smoothing=0.05,
    )
    objective.train()
    saved_at = clock = time.monotonic()
    for step, batch in zip(steps, batches.training(done), strict=False):
        # Seeding each step gives a resumed run the dropout of an unbroken one.
        torch.manual_seed(settings.seed * 1_000_003 + step)
        optimizer.param_groups[0]["lr"] = settings.learn_rate * _rate_factor(step, settings.steps)
        mlm_loss, nsp_loss = objective(batch)
        (mlm_loss + nsp_loss).backward()
        torch.nn.utils.clip_grad_norm_(objective.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()

        progress.mlm_loss_by_step.append(round(mlm_loss.item(), 4))
        progress.pieces += int(batch.inputs["attention_mask"].sum())
        now = time.monotonic()
        progress.seconds += now - clock
        clock = now
        recent = progress.mlm_loss_by_step[-20:]
        steps.set_postfix_str(f"MLM loss {sum(recent) / len(recent):.2f}", refresh=False)
        if now - saved_at >= checkpoint_seconds:
            _save(checkpoint, objective, optimizer, progress)
            saved_at = time.monotonic()
    return progress


def _rate_factor(step: int, steps: int) -> float:
    """A linear rise, then a linear fall to zero."""
    warmup = max(1.0, _WARMUP_SHARE * steps)
    return min((step + 1) / warmup, (steps - step) / (steps - warmup + 1))


def _save(
    path: Path, objective: Objective, optimizer: torch.optim.Optimizer, progress: Progress
) -> None:
    state = {
        "model": objective.state_dict(),
        "optimizer": optimizer.state_dict(),
        "progress": asdict(progress),
    }
    with replacing(path) as draft, draft.open("wb") as file:
        torch.save(state, file)


def _restore(path: Path, objective: Objective, optimizer: torch.optim.Optimizer) -> Progress:
    state = torch.load(path, map_location="cpu", weights_only=True)
    objective.load_state_dict(state["model"])
    optimizer.load_state_dict(state["optimizer"])
    return Progress(**state["progress"])
