"""`spacy train` as a step. Only `train_pipeline` imports spaCy, so that skipping is quick."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from confection import Config, ConfigValidationError

from ...corpus.writing import replacing
from ...errors import InputError
from ..packaging.origin import Origin


def config_paths(config: Path, offered: Iterable[str] = ()) -> dict[str, Any]:
    """The config's [paths], with those of the offered NAME=VALUE that it has a name for."""
    try:
        paths = Config().from_disk(config, interpolate=False).get("paths", {})
    except ConfigValidationError as error:
        raise InputError(f"{config}: not a spaCy config: {str(error).strip()}") from error
    values = dict(item.split("=", 1) for item in offered)
    return {name: values.get(name, default) for name, default in paths.items()}


def is_over_vectors(paths: Mapping[str, Any]) -> bool:
    return "general" in paths or "domain" in paths


def train_pipeline(
    config: Path, output: Path, overrides: dict[str, Any], origin: Origin, *, gpu_id: int
) -> None:
    """Write model-best and model-last to `output`, once training has ended."""
    from spacy.cli.train import train

    from ...corpus.loading import load_pipeline
    from ..finetuning.head import HEAD_FILE, add_sentiment

    with replacing(output / "model-best") as best:
        scratch = best.with_name("training")
        train(config, scratch, use_gpu=gpu_id, overrides=overrides)
        encoder = Path(overrides.get("paths.encoder") or scratch)
        if (encoder / HEAD_FILE).is_file():
            nlp = load_pipeline(str(scratch / "model-best"), gpu_id)
            # The user's config may have trained one of its own.
            if "menu_sentiment" not in nlp.component_names:
                add_sentiment(nlp, encoder)
                nlp.to_disk(scratch / "model-best")
        for name in ("model-best", "model-last"):
            origin.stamp(scratch / name)
        with replacing(output / "model-last") as last:
            (scratch / "model-last").rename(last)
        (scratch / "model-best").rename(best)
    print(f"{output / 'model-best'}: the pipeline with the best score on dev")
