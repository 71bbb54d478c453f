"""Passing the head that learned opinions with the encoder on to a pipeline."""

from pathlib import Path
from typing import Any

from spacy.language import Language
from thinc.api import Model

from ...layers.pretrained import load_config
from ...pipeline.finding import find_components

# In the encoder's folder.
HEAD_FILE = "opinion_head.bin"
# As the shipped configs read the encoder.
AVERAGE_LAST = 4


def save_head(reader: Model, folder: Path) -> None:
    (folder / HEAD_FILE).write_bytes(reader.get_ref("decoder").to_bytes())


def load_head(reader: Model, folder: Path) -> None:
    reader.get_ref("decoder").from_bytes((folder / HEAD_FILE).read_bytes())


def add_sentiment(nlp: Language, encoder: Path) -> None:
    """Add `menu_sentiment` over the encoder of this folder, read as the head learned to read it."""
    model = nlp.config.interpolate()["components"][find_components(nlp)[0].name]["model"]
    block: dict[str, Any] = {"@architectures": "menuner.FrozenEncoder.v1"}
    # With menu_ner's other settings, so that the two copies are equal and share their work.
    for other in model.get("features", {}).values():
        if isinstance(other, dict) and other.get("@architectures") == block["@architectures"]:
            block = dict(other)
    depth = load_config(str(encoder)).num_hidden_layers
    block.update(
        name=str(encoder), layers=0, average_last=min(AVERAGE_LAST, depth), lower_capitals=True
    )
    config = {"model": {"@architectures": "menuner.OpinionReader.v1", "encoder": block}}
    reader = nlp.add_pipe("menu_sentiment", config=config).model  # type: ignore[attr-defined]
    load_head(reader.initialize(), encoder)
