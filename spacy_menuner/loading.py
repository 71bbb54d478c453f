"""Opening a spaCy pipeline that the user names."""

import spacy
from spacy.language import Language

from .errors import InputError


def load_pipeline(name: str, gpu_id: int = -1) -> Language:
    if gpu_id >= 0:
        spacy.require_gpu(gpu_id)
    try:
        return spacy.load(name)
    except OSError as error:
        raise InputError(
            f"cannot load {name!r}, which must be an installed spaCy pipeline or the folder of one"
        ) from error
