"""Opening Hugging Face encoders."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer
from transformers.utils import logging

from ..errors import InputError
from . import conv_encoder  # noqa: F401 (tells transformers of that encoder)


def load_config(name: str, layers: int = 0) -> Any:
    """The encoder's config, cut to its lowest `layers` layers. 0 keeps them all."""
    with _opening(name):
        config = AutoConfig.from_pretrained(name)
    if not 0 <= layers <= config.num_hidden_layers:
        raise InputError(f"{name} has {config.num_hidden_layers} layers, so cannot keep {layers}")
    if layers:
        config.num_hidden_layers = layers
        if getattr(config, "layer_types", None):
            config.layer_types = config.layer_types[:layers]
    return config


def load_model(model_class: Any, name: str, config: Any) -> tuple[Any, set[str]]:
    """The model in float32, and the names of the weights that its checkpoint lacks."""
    with _opening(name):
        model, report = model_class.from_pretrained(
            name, config=config, dtype=torch.float32, output_loading_info=True
        )
    return model, set(report["missing_keys"])


def load_tokenizer(name: str) -> Any:
    with _opening(name):
        return AutoTokenizer.from_pretrained(name)


def load_encoder(name: str, layers: int) -> tuple[Any, Any]:
    """The encoder with no head, and its tokenizer."""
    return load_model(AutoModel, name, load_config(name, layers))[0], load_tokenizer(name)


def max_pieces(config: Any) -> int:
    """The longest input, special pieces included. RoBERTa keeps two positions for itself."""
    return config.max_position_embeddings - 2


@contextmanager
def _opening(name: str) -> Iterator[None]:
    # Leaving layers and heads out is intended, so transformers' report of it is noise.
    verbosity = logging.get_verbosity()
    had_bars = logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError) as error:
        raise InputError(
            f"cannot open the encoder {name!r}, which must be a Hugging Face model's name "
            f"or folder: {error}"
        ) from error
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()
