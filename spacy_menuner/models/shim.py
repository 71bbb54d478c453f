"""Running PyTorch modules inside Thinc models."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

import safetensors.numpy
import srsly
from numpy import ndarray
from thinc.api import Model, Optimizer, PyTorchShim, Shim, torch2xp, xp2torch
from thinc.types import Floats2d, Ragged

from ..extras import require

if TYPE_CHECKING:
    import torch
    from torch import Tensor


class ModuleShim(Shim):
    """Holds a module whose size is known only once it is built, or loaded.

    It saves the constructor's arguments beside the weights. Loaded weights stay as bytes, which
    need no torch, until the module is asked for. Unlike Thinc's own shim, it leaves the module in
    evaluation mode between updates, so that threads can predict at the same time.
    """

    def __init__(self, constructor: str) -> None:
        """As `module:name`, in `layers/`."""
        super().__init__(None)
        self._constructor = constructor
        self._saved = b""
        self._loaded: dict[str, Any] = {}

    @property
    def has_weights(self) -> bool:
        return bool(self.cfg)

    @property
    def module(self) -> Any:
        self.wake()
        return self._model

    @property
    def device(self) -> "torch.device":
        self.wake()
        return self._trainer.device

    def build(self, **arguments: Any) -> None:
        require("torch", "training or a float pipeline")
        constructor = resolve_name(f"spacy_menuner.layers.{self._constructor}")
        self.cfg = arguments
        self._trainer = PyTorchShim(module := constructor(**arguments).eval())
        self._trainer.id = self.id  # by which an optimizer knows the weights
        self._model, self._saved, self._loaded = module, b"", {}

    def rebuild(self, **changes: Any) -> None:
        """With other sizes, so under another id: an optimizer's moments would not fit."""
        self.id = Shim(None).id
        self.build(**self.cfg | changes)

    def wake(self) -> None:
        """Make a module of the loaded weights, unless that has been done."""
        if self._model is None and self.has_weights:
            weights = self._loaded
            self.build(**self.cfg)
            self.module.load_state_dict({k: xp2torch(v) for k, v in weights.items()})

    def weights(self) -> dict[str, ndarray]:
        if self._model is None:
            return self._loaded
        return {name: value.cpu().numpy() for name, value in self._model.state_dict().items()}

    def tensor(self, values: Any) -> "Tensor":
        import torch

        return torch.as_tensor(values, device=self.device)

    def run(self, *inputs: Any, is_train: bool) -> "Tensor":
        import torch

        if not is_train:
            with torch.no_grad():
                return self.module(*inputs)
        try:
            return self.module.train()(*inputs)
        finally:
            self.module.eval()

    def finish_update(self, optimizer: Optimizer) -> None:
        if self._model is not None:
            self._trainer.finish_update(optimizer)

    def to_bytes(self) -> bytes:
        if self._saved:
            return self._saved
        arrays = {name: values.copy() for name, values in self.weights().items()}
        weights = safetensors.numpy.save(arrays) if self.has_weights else None
        return srsly.msgpack_dumps({"arguments": self.cfg, "weights": weights})

    def from_bytes(self, data: bytes) -> "ModuleShim":
        saved = cast(dict[str, Any], srsly.msgpack_loads(data))
        if saved["weights"] is not None:
            was_awake = self._model is not None
            self.cfg, self._saved, self._model = saved["arguments"], data, None
            self._loaded = safetensors.numpy.load(saved["weights"])
            if was_awake:
                self.wake()
        return self


def has_module(block: Model) -> bool:
    return bool(block.shims) and isinstance(block.shims[0], ModuleShim)


def shim_of(model: Model) -> ModuleShim:
    return cast(ModuleShim, model.shims[0])


def to_array(model: Model, tensor: "Tensor") -> Floats2d:
    return cast(Floats2d, torch2xp(tensor.detach(), ops=model.ops))


def forward_features(model: Model, output: "Tensor") -> tuple[Floats2d, Callable]:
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
        return Ragged(to_array(model, cast("Tensor", inputs.grad)), words.lengths)

    return Ragged(to_array(model, output), words.lengths), backprop
