"""Making the stand-alone `tagger` pipeline that training configs take theirs from."""

from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
from spacy.language import Language
from spacy.training.initialize import init_nlp
from spacy.training.loop import train
from spacy.vocab import Vocab
from thinc.api import Config

from ...corpus.docbin import read_docs, write_docs
from ...corpus.loading import load_pipeline
from ...errors import InputError

ORIGIN_KEY = "tagger_origin"


def source_tagger(source: str) -> Language:
    """The tagger of another pipeline, with its own copy of any layer that it shared."""
    other = load_pipeline(source)
    if "tagger" not in other.component_names:
        raise InputError(f"{source} has no component named tagger, only {other.component_names}")
    if other.vocab.vectors.size:
        raise InputError(
            f"{source} has word vectors, which its tagger cannot be parted from; "
            "name a pipeline without, such as en_core_web_sm"
        )
    for name, component in other.pipeline:
        if "tagger" in getattr(component, "listening_components", []):
            other.replace_listeners(name, "tagger", ["model.tok2vec"])
    nlp = spacy.blank(other.meta["lang"])
    nlp.add_pipe("tagger", source=other)
    nlp.meta[ORIGIN_KEY] = f"sourced from {source}"
    return nlp


def learn_tagger(corpus: Path, fallback: Path | None, *, steps: int, seed: int) -> Language:
    """A tagger trained on the corpus's tags or, if it has none, on the fallback's."""
    origin = f"learned from the tag column of {corpus}"
    if not _has_tags(corpus):
        if fallback is None or not _has_tags(fallback):
            raise InputError(
                f"{corpus} has no part-of-speech tags; name a pipeline with --source, "
                "or a corpus that has tags with --fallback"
            )
        origin = f"learned from the tags of {fallback}, as {corpus} has none"
        corpus = fallback
    with TemporaryDirectory() as folder:
        # Sentences with no tags would only use up its steps.
        tagged = (doc for doc in read_docs(corpus, Vocab()) if doc.has_annotation("TAG"))
        write_docs(path := Path(folder, "tagged.spacy"), tagged)
        nlp = _train(path, steps, seed)
    nlp.meta[ORIGIN_KEY] = origin
    return nlp


def _train(corpus: Path, steps: int, seed: int) -> Language:
    overrides = {
        "paths.train": str(corpus),
        # Only for the progress table: the last weights are kept, so nothing is chosen on it.
        "paths.dev": str(corpus),
        "training.max_steps": steps,
        "training.eval_frequency": steps,
    }
    text = files(__package__).joinpath("tagger.cfg").read_text(encoding="utf-8")
    config = spacy.blank("en").config.merge(Config().from_str(text, interpolate=False))
    config["system"]["seed"] = seed
    config = Config().from_str(config.to_str(interpolate=False), overrides=overrides)
    nlp, _ = train(init_nlp(config))
    return nlp


def _has_tags(corpus: Path) -> bool:
    # A column that holds one placeholder throughout is no tag column.
    return len({token.tag for doc in read_docs(corpus, Vocab()) for token in doc} - {0}) > 1
