"""spaCy's own entity recognisers, to time beside ours. They are untrained, which costs the same."""

from pathlib import Path

from spacy.cli.init_config import init_config
from spacy.training import Example
from spacy.util import load_model_from_config


def save_peer(path: Path, encoder: str | None) -> None:
    """As `spacy init config` sets `ner` up: over a transformer, or with no encoder over a CNN."""
    goal = "accuracy" if encoder else "efficiency"
    config = init_config(lang="en", pipeline=["ner"], optimize=goal, gpu=bool(encoder), silent=True)
    if encoder:
        config["components"]["transformer"]["model"]["name"] = encoder
    nlp = load_model_from_config(config, auto_fill=True)
    example = Example.from_dict(nlp.make_doc("Good naan"), {"entities": ["O", "U-MENU"]})
    nlp.initialize(lambda: [example])
    nlp.to_disk(path)
