"""Running PyTorch modules inside Thinc models."""

from collections.abc import Callable
from typing import Any, cast

import safetensors.torch
import srsly
import torch
from thinc.api import Model, PyTorchShim, get_torch_default_device, torch2xp, xp2torch
from thinc.types import Floats2d, Ragged
from torch import Tensor, nn


class ModuleShim(PyTorchShim):
    """Holds a module whose size is known only once it is built, or loaded.

    It saves the constructor's arguments beside the weights. Unlike its parent, it leaves the
    module in evaluation mode between updates, so that threads can predict at the same time.
    """

    def __init__(self, constructor: Callable[..., nn.Module]) -> None:
        super().__init__(None)
        self._constructor = constructor

    @property
    def module(self) -> Any:
        return self._model

    def build(self, **arguments: Any) -> None:
        self.cfg = arguments
        self._model = self._constructor(**arguments).to(get_torch_default_device()).eval()

    def run(self, *inputs: Any, is_train: bool) -> Tensor:
        if not is_train:
            with torch.no_grad():
                return self._model(*inputs)
        try:
            return self._model.train()(*inputs)
        finally:
            self._model.eval()

    def to_bytes(self) -> bytes:
        weights = None if self._model is None else safetensors.torch.save(self._weights())
        return srsly.msgpack_dumps({"arguments": self.cfg, "weights": weights})

    def from_bytes(self, bytes_data: bytes) -> "ModuleShim":
        saved = cast(dict[str, Any], srsly.msgpack_loads(bytes_data))
        if saved["weights"] is not None:
            self.build(**saved["arguments"])
            self._model.load_state_dict(safetensors.torch.load(saved["weights"]))
        return self

    def _weights(self) -> dict[str, Tensor]:
        # On a GPU an LSTM's weights share one buffer, which safetensors refuses.
        return {name: value.cpu() for name, value in self._model.state_dict().items()}


def shim_of(model: Model) -> ModuleShim:
    return cast(ModuleShim, model.shims[0])


def to_array(model: Model, tensor: Tensor) -> Floats2d:
    return cast(Floats2d, torch2xp(tensor.detach(), ops=model.ops))


def forward_features(model: Model, output: Tensor) -> tuple[Floats2d, Callable]:
    """Hand Thinc the output of a block that reads words, so has no gradient to pass back."""

    def backprop(d_output: Floats2d) -> list:
        if output.requires_grad:
            output.backward(xp2torch(d_output, device=output.device))
        return []

    return to_array(model, output), backprop


def forward_sequences(model: Model, words: Ragged, is_train: bool) -> tuple[Ragged, Callable]:
    """The forward pass of a block whose module maps `(words, lengths)` to a row for each word."""
    shim = shim_of(model)
    inputs = xp2torch(words.dataXd, requires_grad=is_train, device=shim.device)
    output = shim.run(inputs, words.lengths.tolist(), is_train=is_train).float()

    def backprop(d_output: Ragged) -> Ragged:
        output.backward(xp2torch(d_output.dataXd, device=output.device))
        return Ragged(to_array(model, cast(Tensor, inputs.grad)), words.lengths)

    return Ragged(to_array(model, output), words.lengths), backprop
