"""One fine-tuning run, from a corpus to a Hugging Face folder."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import spacy

from ...analysis.evaluation.scores import compare_docs, score
from ...corpus.checkpoints import files_in
from ...corpus.docbin import read_docs
from ...corpus.tokenizer import add_review_rules
from ...errors import InputError
from ...layers.hardware import torch_device
from ...layers.pretrained import load_tokenizer
from ...pipeline.menu_ner import MenuNER
from ..resumable.folder import RunFolder
from ..resumable.loop import Checkpoint
from .fit import Settings, fit
from .head import save_head
from .opinions import teaching_batches
from .samples import read_samples

# The words in a batch of opinions, for each piece in one of names. They have fewer labels.
_OPINION_BATCH = 1.5


def finetune(
    corpora: Sequence[Path],
    output: Path,
    settings: Settings,
    *,
    opinions: Sequence[Path],
    dev: Sequence[Path],
    gpu_id: int,
    checkpoint_seconds: float,
) -> dict[str, Any]:
    """Fine-tune an encoder and return the run's report."""
    device = torch_device(gpu_id)
    nlp = add_review_rules(spacy.blank("en"))
    docs = [doc for corpus in corpora for doc in read_docs(corpus, nlp.vocab)]
    labels = sorted({entity.label_ for doc in docs for entity in doc.ents})
    if not labels:
        raise InputError(f"{corpora[0]}: no entity to learn from")
    references = {str(path): read_docs(path, nlp.vocab) for path in dev}
    inputs = [*corpora, *opinions, *dev, *files_in(settings.encoder)]
    folder = RunFolder(output, "finetuning.json", settings=asdict(settings), inputs=inputs)

    samples = list(read_samples(nlp, docs, labels))
    teaching = teaching_batches(
        nlp,
        [doc for path in opinions for doc in read_docs(path, nlp.vocab)],
        epochs=settings.opinion_epochs,
        batch_words=round(_OPINION_BATCH * settings.batch_pieces),
        seed=settings.seed,
    )
    checkpoint = Checkpoint(folder.checkpoint, checkpoint_seconds)
    objective, progress = fit(samples, labels, settings, device, checkpoint, teaching)
    preview = MenuNER(nlp.vocab, objective.eval().tagger)
    preview.cfg["labels"] = labels
    scores = {}
    for name, gold in references.items():
        found = preview.pipe(nlp.make_doc(doc.text) for doc in gold)
        scores[name] = score(compare_docs(found, gold, labels), seen=None)
    report = {"settings": asdict(settings), "dev": scores, **asdict(progress)}
    with folder.finishing(report) as draft:
        objective.encoder.save_pretrained(draft)
        load_tokenizer(settings.encoder).save_pretrained(draft)
        if any(batch.lessons for batch in teaching):
            save_head(objective.reader, draft)
    return report
