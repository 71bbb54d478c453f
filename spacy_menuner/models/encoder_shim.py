"""A Hugging Face encoder, saved whole inside the pipeline."""

import hashlib
from pathlib import Path
from typing import Any

import torch
from spacy_transformers.data_classes import HFObjects
from spacy_transformers.layers.hf_shim import HFShim
from thinc.api import Optimizer, get_torch_default_device
from torch import Tensor
from transformers import AutoModel

from ..corpus.sentences import Sentence
from ..errors import InputError
from ..hardware import fastest_dtype, mixed_precision, use_fastest_attention
from ..pretrained import load_config, load_model, load_tokenizer, max_pieces
from .pieces import PieceSplitter
from .pooling import word_vectors

_DTYPES = {"float32": torch.float32, "bfloat16": torch.bfloat16}


class EncoderShim(HFShim):
    def __init__(self, precision: str, window: int, lower_capitals: bool) -> None:
        if precision not in ("auto", *_DTYPES):
            raise InputError(f"precision must be auto, float32 or bfloat16, not {precision!r}")
        if window < 16:
            raise InputError(f"the window must hold at least 16 word pieces, not {window}")
        super().__init__(HFObjects(None, None, None), grad_scaler_config={})
        self._precision = precision
        self._window = window
        self._lower_capitals = lower_capitals
        self._fingerprint = ""

    @property
    def config(self) -> Any:
        return self._model.config

    @property
    def encoder(self) -> Any:
        return self._model

    def load(self, name: str, layers: int) -> None:
        self._model, _ = load_model(AutoModel, name, load_config(name, layers))
        # The path is of no use once the weights are inside, and should not ship in a wheel.
        self._model.config.name_or_path = ""
        tokenizer = load_tokenizer(name)
        vocab_file = getattr(tokenizer, "vocab_file", None)
        vocab = Path(vocab_file).read_bytes() if vocab_file else b""
        self._hfmodel = HFObjects(tokenizer, self._model, vocab)
        self._prepare()

    def from_bytes(self, bytes_data: bytes) -> "EncoderShim":
        super().from_bytes(bytes_data)
        if self._hfmodel.transformer is not None:
            self._prepare()
        return self

    def _prepare(self) -> None:
        device = get_torch_default_device()
        dtype = _DTYPES.get(self._precision) or fastest_dtype(device)
        self._model.requires_grad_(False).eval().to(device)
        use_fastest_attention(self._model)
        # Weights only: buffers such as rotary frequencies need their precision.
        for parameter in self._model.parameters():
            parameter.data = parameter.data.to(dtype)
        self._fingerprint = ""
        window = min(self._window, max_pieces(self.config))
        self.splitter = PieceSplitter.of(
            self._hfmodel.tokenizer, window, lower_capitals=self._lower_capitals
        )

    def fingerprint(self) -> str:
        """It changes with the weights, the tokenizer and the settings."""
        if not self._fingerprint:
            digest = hashlib.sha256(repr(self.splitter.settings).encode())
            # The pooler is not used, and is random if the checkpoint has none.
            for name, weight in self._model.state_dict().items():
                if not name.startswith("pooler."):
                    digest.update(weight.cpu().flatten().view(torch.uint8).numpy())
            self._fingerprint = digest.hexdigest()
        return self._fingerprint

    def finish_update(self, optimizer: Optimizer) -> None:
        """Frozen: there is nothing to update."""

    @torch.no_grad()
    def encode(self, sentences: list[Sentence], *, last: int, batch_pieces: int) -> Tensor:
        return self._encode(sentences, last, batch_pieces)

    def _encode(self, sentences: list[Sentence], last: int, batch_pieces: int) -> Tensor:
        windows = list(self.splitter.windows(sentences))
        words = sum(map(len, sentences))
        return word_vectors(self._model, windows, words=words, last=last, batch_pieces=batch_pieces)

    def __reduce__(self) -> tuple:
        # Once asked for hidden states, a transformers model has hooks that cannot be pickled.
        settings = self._precision, self._window, self._lower_capitals
        return _unpickle, (type(self), settings, self.to_bytes())


class TunedEncoderShim(EncoderShim):
    def encode_for_update(
        self, sentences: list[Sentence], *, last: int, batch_pieces: int
    ) -> Tensor:
        try:
            self._model.requires_grad_().train()
            with mixed_precision(self.device):
                return self._encode(sentences, last, batch_pieces)
        finally:
            self._model.eval()

    def finish_update(self, optimizer: Optimizer) -> None:
        HFShim.finish_update(self, optimizer)


def _unpickle(kind: type[EncoderShim], settings: tuple[str, int, bool], data: bytes) -> EncoderShim:
    return kind(*settings).from_bytes(data)
