"""What this machine computes fastest with."""

from typing import Any

import torch

from ..errors import InputError


def fastest_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware multiplies it natively. Emulated, it is slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = (
            device.type == "cpu"
            and torch.backends.mkldnn.is_available()
            and (torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported())
        )
    return torch.bfloat16 if native else torch.float32


def mixed_precision(device: torch.device) -> torch.autocast:
    """For training: float32 weights, multiplied in the fastest format."""
    is_faster = fastest_dtype(device) == torch.bfloat16
    return torch.autocast(device.type, torch.bfloat16, enabled=is_faster)


def use_fastest_attention(encoder: Any, *, is_train: bool = False) -> None:
    """Call it once the encoder is on its device.

    On a CPU, fused bfloat16 attention is slow without AMX, and its gradient is slow with it too.
    """
    device = encoder.device
    is_bfloat16 = device.type == "cpu" and fastest_dtype(device) == torch.bfloat16
    if is_bfloat16 and (is_train or not torch.cpu._is_amx_tile_supported()):
        encoder.set_attn_implementation("eager")


def torch_device(gpu_id: int) -> torch.device:
    if gpu_id < 0:
        return torch.device("cpu")
    if gpu_id >= torch.cuda.device_count():
        raise InputError(f"GPU {gpu_id} was asked for, but torch finds no such GPU; -1 is the CPU")
    return torch.device("cuda", gpu_id)
