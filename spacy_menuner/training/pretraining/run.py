"""One pretraining run, from files of reviews to a Hugging Face folder."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from spacy.vocab import Vocab
from tqdm import tqdm

from ...corpus.checkpoints import files_in
from ...corpus.docbin import read_docs
from ...corpus.name_words import NameWords
from ...corpus.overlap import Overlap
from ...corpus.reviews import ReviewSource
from ...errors import InputError
from ...layers.hardware import torch_device, use_fastest_attention
from ...layers.pretrained import load_tokenizer, max_pieces
from ..resumable.folder import RunFolder
from ..resumable.loop import Checkpoint, optimise
from .batches import Batch, BatchMaker
from .objective import Objective
from .pairs import PairSampler
from .settings import Settings
from .store import ReviewStore


def pretrain(
    reviews: ReviewSource,
    output: Path,
    settings: Settings,
    *,
    exclude: Iterable[Path] = (),
    focus: Path | None = None,
    gpu_id: int = -1,
    checkpoint_seconds: float = 120,
) -> dict[str, Any]:
    """Adapt an encoder and return the run's report."""
    device = torch_device(gpu_id)
    excluded = [doc.text for path in exclude for doc in read_docs(path, Vocab())]
    words = NameWords(read_docs(focus, Vocab())) if focus else None
    folder = RunFolder(
        output,
        "pretraining.json",
        settings=[asdict(settings), [excluded, words and sorted(words.words)], *reviews.settings],
        inputs=reviews.files() + files_in(settings.encoder),
    )

    torch.manual_seed(settings.seed)
    objective = Objective(settings.encoder, settings.layers, dropout=settings.dropout).to(device)
    use_fastest_attention(objective.model, is_train=True)
    if settings.max_length > (limit := max_pieces(objective.model.config)):
        raise InputError(f"the maximum length for {settings.encoder} is {limit} pieces")
    texts = tqdm(reviews.texts(), desc="Reading", unit=" reviews", mininterval=5)
    with closing(ReviewStore(texts)) as store:
        tasks = "MLM + NSP" if objective.next_sentence else "MLM"
        print(f"Pretraining {settings.encoder} with {tasks} on {len(store):,} reviews")
        sampler = PairSampler(
            store, Overlap(excluded), next_sentence=objective.next_sentence, focus=words
        )
        batches = BatchMaker(sampler, load_tokenizer(settings.encoder), settings)
        held_out = _held_out(batches) if settings.steps else []
        loss_before = objective.mlm_loss(held_out)
        progress = optimise(
            objective,
            torch.optim.AdamW(objective.parameters(), settings.learn_rate, fused=True),
            lambda first: map(objective.step, batches.training(first)),
            steps=settings.steps,
            seed=settings.seed,
            checkpoint=Checkpoint(folder.checkpoint, checkpoint_seconds),
        )
        report = {
            "settings": asdict(settings),
            "tasks": tasks,
            "reviews": len(store),
            "mlm_loss_before": loss_before,
            "mlm_loss_after": objective.mlm_loss(held_out),
            **asdict(progress),
        }
    with folder.finishing(report) as draft:
        objective.model.save_pretrained(draft)
        # A fresh one, as the used one would save its truncation and padding.
        load_tokenizer(settings.encoder).save_pretrained(draft)
    return report


def _held_out(batches: BatchMaker) -> list[Batch]:
    # They are few, so may have no pair to draw though the other reviews have many.
    try:
        return batches.held_out()
    except InputError:
        return []
