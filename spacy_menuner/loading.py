"""Opening and saving the spaCy pipelines that a user names."""

from pathlib import Path

import spacy
import srsly
from spacy.language import Language

from .errors import InputError
from .writing import replacing


def load_pipeline(name: str, gpu_id: int = -1) -> Language:
    if gpu_id >= 0:
        spacy.require_gpu(gpu_id)
    try:
        return spacy.load(name)
    except OSError as error:
        raise InputError(
            f"cannot load {name!r}, which must be an installed spaCy pipeline or the folder of one"
        ) from error


def save_pipeline(nlp: Language, output: Path) -> None:
    """It may replace a pipeline with the same components, and nothing else."""
    if output.is_file() or (output.exists() and any(output.iterdir())):
        meta = output / "meta.json"
        if not meta.is_file() or srsly.read_json(meta).get("components") != nlp.component_names:
            raise InputError(f"{output} holds other files, which would be lost; name a new folder")
    with replacing(output) as draft:
        nlp.to_disk(draft)


def load_dish_pipeline(name: str) -> Language:
    nlp = load_pipeline(name)
    if not any(nlp.get_pipe_meta(pipe).factory == "menu_ner" for pipe in nlp.pipe_names):
        raise InputError(f"{name} has no menu_ner component, only {nlp.pipe_names}")
    return nlp
