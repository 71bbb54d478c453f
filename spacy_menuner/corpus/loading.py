"""Opening and saving the spaCy pipelines that a user names."""

from collections.abc import Sequence
from pathlib import Path

import spacy
import srsly
from spacy.language import Language
from spacy.strings import get_string_id
from spacy.util import get_package_path, is_package

from ..errors import InputError
from .checksums import damaged, unreadable_file
from .writing import replacing


def require_gpu(gpu_id: int) -> None:
    """-1 is the CPU."""
    if gpu_id < 0:
        return
    try:
        spacy.require_gpu(gpu_id)
    except ValueError as error:
        # spaCy's own CUDA extras ask for a CuPy that conflicts with NumPy 2.
        raise InputError(
            f"{error}. GPU {gpu_id} needs a CUDA build of torch, and CuPy: "
            "pip install 'cupy-cuda12x>=13.4'. -1 is the CPU"
        ) from error


def load_pipeline(name: str, gpu_id: int = -1, *, exclude: Sequence[str] = ()) -> Language:
    require_gpu(gpu_id)
    try:
        return spacy.load(name, exclude=exclude)
    except InputError:
        raise
    except Exception as error:
        folder = get_package_path(name) if is_package(name) else Path(name)
        if (folder / "meta.json").is_file() and (path := unreadable_file(folder)):
            raise damaged(path) from error
        # spaCy's own complaints have no number. One that has, such as a full disk, is the cause.
        if not isinstance(error, OSError) or error.errno:
            raise
        raise InputError(
            f"cannot load {name!r}, which must be an installed spaCy pipeline or the folder of one"
        ) from error


def check_replaceable(nlp: Language, output: Path) -> None:
    """It may replace a pipeline with the same components, and nothing else."""
    if output.is_file() or (output.exists() and any(output.iterdir())):
        meta = output / "meta.json"
        if not meta.is_file() or srsly.read_json(meta).get("components") != nlp.component_names:
            raise InputError(f"{output} holds other files, which would be lost; name a new folder")


def save_pipeline(nlp: Language, output: Path) -> None:
    check_replaceable(nlp, output)
    with replacing(output) as draft:
        nlp.to_disk(draft)
        keep_needed_strings(draft)


def keep_needed_strings(pipeline: Path) -> None:
    """spaCy saves every word that it met in training, with any name or phone number.

    Only the labels and the words that have a vector are needed; the rules bring their own.
    """
    vocab = pipeline / "vocab"
    labels = srsly.read_json(pipeline / "meta.json").get("labels", {})
    needed = {label for names in labels.values() for label in names}
    rows = srsly.read_msgpack(vocab / "key2row") if (vocab / "key2row").exists() else {}
    strings = srsly.read_json(vocab / "strings.json")
    kept = [text for text in strings if text in needed or get_string_id(text) in rows]
    srsly.write_json(vocab / "strings.json", kept)


def load_dish_pipeline(name: str) -> Language:
    nlp = load_pipeline(name)
    if not menu_ner_names(nlp):
        raise InputError(f"{name} has no menu_ner component, only {nlp.pipe_names}")
    return nlp


def menu_ner_names(nlp: Language) -> list[str]:
    return [name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory == "menu_ner"]
