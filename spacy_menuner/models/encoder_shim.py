"""A Hugging Face encoder, saved whole inside the pipeline."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import torch
from spacy_transformers.data_classes import HFObjects
from spacy_transformers.layers.hf_shim import HFShim
from thinc.api import Optimizer, get_torch_default_device
from torch import Tensor

from ..corpus.sentences import Sentence
from ..errors import InputError
from ..layers.hardware import fastest_dtype, mixed_precision, use_fastest_attention
from ..layers.pretrained import max_pieces
from ..runtime.pieces import PieceSplitter
from .pooling import word_vectors

_DTYPES = {"float32": torch.float32, "bfloat16": torch.bfloat16}
# The frozen encoders that were loaded from disk and are still in use.
_lent: WeakValueDictionary[tuple, HFObjects] = WeakValueDictionary()


@dataclass(frozen=True, kw_only=True)
class Reading:
    """How an encoder turns a sentence into vectors. docs/configuration.md describes each."""

    average_last: int
    precision: str = "float32"
    window: int = 256
    batch_pieces: int = 1024
    lower_capitals: bool = False

    def __post_init__(self) -> None:
        if self.precision not in ("auto", *_DTYPES):
            raise InputError(f"precision must be auto, float32 or bfloat16, not {self.precision!r}")
        if self.window < 16:
            raise InputError(f"the window must hold at least 16 word pieces, not {self.window}")


class EncoderShim(HFShim):
    def __init__(self, reading: Reading) -> None:
        super().__init__(HFObjects(None, None, None), grad_scaler_config={})
        self.reading = reading
        self._fingerprint = ""

    @property
    def config(self) -> Any:
        return self._model.config

    @property
    def encoder(self) -> Any:
        return self._model

    def load(self, encoder: Any, tokenizer: Any) -> None:
        self._model = encoder
        # The path is of no use once the weights are inside, and should not ship in a wheel.
        encoder.config.name_or_path = ""
        vocab_file = getattr(tokenizer, "vocab_file", None)
        vocab = Path(vocab_file).read_bytes() if vocab_file else b""
        self._hfmodel = HFObjects(tokenizer, encoder, vocab)
        self._prepare()

    def from_bytes(self, bytes_data: bytes) -> "EncoderShim":
        super().from_bytes(bytes_data)
        if self._hfmodel.transformer is not None:
            self._prepare()
        return self

    @property
    def is_shareable(self) -> bool:
        return self._model is not None

    def lend(self, key: str) -> None:
        """Offer these weights to the other blocks that were saved with this fingerprint."""
        _lent[key, self.reading.precision, get_torch_default_device()] = self._hfmodel

    def borrow(self, key: str) -> bool:
        lent = _lent.get((key, self.reading.precision, get_torch_default_device()))
        if lent is None or isinstance(self, TunedEncoderShim):
            return False
        self._hfmodel, self._model = lent, lent.transformer
        self._prepare()
        return True

    def _prepare(self) -> None:
        device = get_torch_default_device()
        dtype = _DTYPES.get(self.reading.precision) or fastest_dtype(device)
        self._model.eval().to(device)
        use_fastest_attention(self._model)
        # Weights only: buffers such as rotary frequencies need their precision.
        for parameter in self._model.parameters():
            parameter.data = parameter.data.to(dtype)
        self._fingerprint = ""
        window = min(self.reading.window, max_pieces(self.config))
        self.splitter = PieceSplitter.of(
            self._hfmodel.tokenizer, window, lower_capitals=self.reading.lower_capitals
        )

    def fingerprint(self) -> str:
        """It changes with the weights, the tokenizer and the settings."""
        if not self._fingerprint:
            settings = self.splitter.settings, self.reading.average_last
            digest = hashlib.sha256(repr(settings).encode())
            # The pooler is not used, and is random if the checkpoint has none.
            for name, weight in self._model.state_dict().items():
                if not name.startswith("pooler."):
                    digest.update(weight.cpu().flatten().view(torch.uint8).numpy())
            self._fingerprint = digest.hexdigest()
        return self._fingerprint

    def finish_update(self, optimizer: Optimizer) -> None:
        """Frozen: there is nothing to update."""

    @torch.no_grad()
    def encode(self, sentences: list[Sentence]) -> Tensor:
        return self._encode(sentences)

    def _encode(self, sentences: list[Sentence]) -> Tensor:
        return word_vectors(
            self._model,
            list(self.splitter.windows(sentences)),
            words=sum(map(len, sentences)),
            last=self.reading.average_last,
            batch_pieces=self.reading.batch_pieces,
        )

    def __reduce__(self) -> tuple:
        # Once asked for hidden states, a transformers model has hooks that cannot be pickled.
        return _unpickle, (type(self), self.reading, self.to_bytes())


class TunedEncoderShim(EncoderShim):
    @property
    def is_shareable(self) -> bool:
        return False

    def encode_for_update(self, sentences: list[Sentence]) -> Tensor:
        try:
            self._model.train()
            with mixed_precision(self._model.device):
                return self._encode(sentences)
        finally:
            self._model.eval()

    def finish_update(self, optimizer: Optimizer) -> None:
        HFShim.finish_update(self, optimizer)


def _unpickle(kind: type[EncoderShim], reading: Reading, data: bytes) -> EncoderShim:
    return kind(reading).from_bytes(data)
