"""Training and testing one system of the grid."""

import shutil
import time
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

import spacy
import srsly
from spacy.cli.train import train
from spacy.util import minibatch
from spacy.vocab import Vocab
from thinc.api import Config

from ...analysis.evaluation.scores import Comparison, Mention, compare
from ...corpus.docbin import read_docs
from ...corpus.loading import load_pipeline
from ...corpus.sentences import split_sentences
from ...corpus.tokenizer import add_review_rules
from ...corpus.writing import replacing
from ..resumable.inputs import identify
from ..resumable.once import Keep, run_once
from .grid import System

_ENCODER = "components.menu_ner.model.features.encoder"
_PATIENCE_EPOCHS = 7
_BATCH_SENTENCES = 512


@dataclass(frozen=True, kw_only=True)
class Setup:
    corpus: Path  # a folder with train, dev and test.spacy
    configs: Path
    encoders: dict[str, str]
    tagger: str
    epochs: int
    tuning_epochs: int
    seed: int
    gpu_id: int


class Result(NamedTuple):
    dev_f1_by_epoch: list[float]
    training_seconds: float
    test_seconds: float
    comparisons: list[Comparison]


def run_system(system: System, output: Path, setup: Setup) -> Result:
    """A finished run is not repeated."""
    path, encoder = setup.configs / f"{system.config}.cfg", setup.encoders[system.encoder]
    config = spacy.util.load_config(path)
    is_frozen = "Frozen" in spacy.util.dot_to_object(config, _ENCODER)["@architectures"]
    epochs = setup.epochs if is_frozen else setup.tuning_epochs
    corpora = {name: setup.corpus / f"{name}.spacy" for name in ("train", "dev", "test")}
    folder = output / system.name

    def work() -> None:
        sentences = len(read_docs(corpora["train"], Vocab()))
        steps = ceil(sentences / config["training"]["batcher"]["size"])
        overrides: dict[str, Any] = {
            "paths.train": str(corpora["train"]),
            "paths.dev": str(corpora["dev"]),
            "paths.encoder": encoder,
            "system.seed": setup.seed,
            # spaCy scores after steps 0, N, 2N and so on.
            "training.max_steps": epochs * steps,
            "training.eval_frequency": steps,
            "training.patience": _PATIENCE_EPOCHS * steps,
        }
        if "tagger" in config["paths"]:
            overrides["paths.tagger"] = setup.tagger
        if is_frozen:
            overrides[f"{_ENCODER}.cache_file"] = str(output / "features.sqlite")
            filled = spacy.util.load_config(path, overrides)
            _encode_ahead(filled, [corpora["train"], corpora["dev"]])
        with replacing(folder) as draft:
            _train_and_test(path, overrides, corpora["test"], draft, setup.gpu_id)

    inputs = [*map(identify, [path, *corpora.values()]), identify(encoder), identify(setup.tagger)]
    run_once(work, [folder], made_from=[inputs, epochs, setup.seed], keep=Keep.ALL)
    return _result(srsly.read_json(folder / "result.json"))


def _train_and_test(
    config: Path, overrides: dict[str, Any], test: Path, folder: Path, gpu_id: int
) -> None:
    log = folder / "log.jsonl"
    overrides = overrides | {"training.logger.output_file": str(log)}
    start = time.monotonic()
    train(config, folder, use_gpu=gpu_id, overrides=overrides)
    report: dict[str, Any] = {"training_seconds": time.monotonic() - start}
    report["dev_f1_by_epoch"] = [100 * row["score"] for row in srsly.read_jsonl(log)][1:]
    shutil.rmtree(folder / "model-last")
    nlp = load_pipeline(str(folder / "model-best"), gpu_id)
    references = read_docs(test, Vocab())
    start = time.monotonic()
    comparisons = compare(nlp, references)
    report["test_seconds"] = time.monotonic() - start
    report["test"] = [(text, sorted(gold), sorted(found)) for text, gold, found in comparisons]
    srsly.write_json(folder / "result.json", report)


def _encode_ahead(config: Config, corpora: list[Path]) -> None:
    """Fill the shared file first, so that no system's training time includes the encoder's."""
    block = {"block": spacy.util.dot_to_object(config.interpolate(), _ENCODER)}
    encoder = spacy.registry.resolve(block)["block"].initialize()
    nlp = add_review_rules(spacy.blank("en"))
    docs = (nlp.make_doc(doc.text) for path in corpora for doc in read_docs(path, nlp.vocab))
    for batch in minibatch((s for doc in docs for s in split_sentences(doc)), _BATCH_SENTENCES):
        encoder(batch, is_train=True)


def _result(report: dict[str, Any]) -> Result:
    comparisons = [
        Comparison(text, {Mention(*m) for m in gold}, {Mention(*m): None for m in found})
        for text, gold, found in report["test"]
    ]
    seconds = report["training_seconds"], report["test_seconds"]
    return Result(report["dev_f1_by_epoch"], *seconds, comparisons)
