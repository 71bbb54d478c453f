"""One pretraining run, from files of reviews to a Hugging Face folder."""

import glob
import hashlib
import json
from collections.abc import Iterable
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from spacy.vocab import Vocab
from tqdm import tqdm

from ..corpus.docbin import read_docs
from ..corpus.name_words import NameWords
from ..corpus.overlap import Overlap
from ..corpus.reviews import read_reviews, review_files
from ..errors import InputError
from ..files import replacing
from ..hardware import torch_device
from ..pretrained import load_tokenizer, max_pieces
from .batches import BatchMaker
from .loop import optimise
from .objective import Objective
from .pairs import PairSampler
from .settings import Settings
from .store import ReviewStore

REPORT_FILE = "pretraining.json"


def pretrain(
    reviews: Path,
    output: Path,
    settings: Settings,
    *,
    exclude: Iterable[Path] = (),
    focus: Path | None = None,
    gpu_id: int = -1,
    checkpoint_seconds: float = 120,
) -> dict[str, Any]:
    """Adapt an encoder and return the run's report. A finished run is not repeated."""
    device = torch_device(gpu_id)
    excluded = [doc.text for path in exclude for doc in read_docs(path, Vocab())]
    words = NameWords(read_docs(focus, Vocab())) if focus else None
    fingerprint = _fingerprint(reviews, settings, [excluded, words and sorted(words.words)])
    if (report := _earlier_report(output)).get("fingerprint") == fingerprint:
        print(f"{output} is up to date")
        return report

    checkpoint = output.with_name(f"{output.name}.{fingerprint}.checkpoint")
    torch.manual_seed(settings.seed)
    objective = Objective(settings.encoder, settings.layers).to(device)
    if settings.max_length > (limit := max_pieces(objective.model.config)):
        raise InputError(f"the maximum length for {settings.encoder} is {limit} pieces")
    tokenizer = load_tokenizer(settings.encoder)
    texts = tqdm(read_reviews(reviews), desc="Reading", unit=" reviews", mininterval=5)
    with closing(ReviewStore(texts)) as store:
        tasks = "MLM + NSP" if objective.next_sentence else "MLM"
        print(f"Pretraining {settings.encoder} with {tasks} on {len(store):,} reviews")
        sampler = PairSampler(
            store, Overlap(excluded), next_sentence=objective.next_sentence, focus=words
        )
        batches = BatchMaker(sampler, tokenizer, settings)
        progress = optimise(
            objective,
            batches,
            settings,
            checkpoint=checkpoint,
            checkpoint_seconds=checkpoint_seconds,
        )
        report = {
            "fingerprint": fingerprint,
            "settings": asdict(settings),
            "tasks": tasks,
            "reviews": len(store),
            "mlm_loss_after": objective.mlm_loss(batches.held_out()),
            **asdict(progress),
        }
    with replacing(output) as draft:
        objective.model.save_pretrained(draft)
        # A fresh one, as the used one would save its truncation and padding.
        load_tokenizer(settings.encoder).save_pretrained(draft)
        (draft / REPORT_FILE).write_text(json.dumps(report), encoding="utf-8")
    for stale in output.parent.glob(f"{glob.escape(output.name)}.{'?' * 16}.checkpoint"):
        stale.unlink()
    return report


def _earlier_report(output: Path) -> dict[str, Any]:
    if (output / REPORT_FILE).exists():
        return json.loads((output / REPORT_FILE).read_text(encoding="utf-8"))
    if output.is_file() or (output.exists() and any(output.iterdir())):
        raise InputError(f"{output} holds other files, which would be lost; name a new folder")
    return {}


def _fingerprint(reviews: Path, settings: Settings, texts: list[Any]) -> str:
    files = review_files(reviews)
    if (encoder := Path(settings.encoder)).is_dir():
        files += sorted(path for path in encoder.iterdir() if path.is_file())
    digest = hashlib.sha256(json.dumps([asdict(settings), texts]).encode())
    for path in files:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16]
