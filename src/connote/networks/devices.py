"""Choosing torch's device and precision at run time."""

import torch
from loky import cpu_count

from connote.core.errors import ModelError

# torch counts the machine's cores, of which a container's quota may allow only a few.
torch.set_num_threads(min(torch.get_num_threads(), cpu_count()))


def torch_device(name: str = "auto") -> torch.device:
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    present = ["cpu", *(f"cuda:{index}" for index in range(torch.cuda.device_count()))]
    if ("cuda:0" if name == "cuda" else name) not in present:
        raise ModelError(f"device '{name}' is not available; there is: {', '.join(present)}")
    return torch.device(name)


def has_fast_bfloat16(device: torch.device) -> bool:
    """Without hardware support, bfloat16 is emulated and slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def mixed_precision(device: torch.device) -> torch.autocast:
    """For prediction where speed matters more than the last digit."""
    return torch.autocast(device.type, torch.bfloat16, enabled=has_fast_bfloat16(device))
