"""Choosing the workers for a cluster."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from connote.core.errors import InputError, ModelError


class Workers(NamedTuple):
    number: int
    cpus: int
    gpus: int
    """Like `cpus`, for each worker."""
    note: str | None = None


def choose_workers(
    nodes: Sequence[Mapping[str, float]],
    device: str,
    threads: int,
    gpu_fault: Callable[[], str | None],
) -> Workers:
    """`nodes` are their resources. `gpu_fault` tries the model on a GPU, and says what failed.

    Having a GPU is not enough, since the default ONNX Runtime cannot use one.
    """
    on_gpu = device != "cpu" and any(node.get("GPU") for node in nodes)
    fault = gpu_fault() if on_gpu else None
    if device.startswith("cuda") and not on_gpu:
        raise ModelError("the Ray cluster has no GPU: use --device cpu")
    if device.startswith("cuda") and fault:
        raise ModelError(f"Ray's workers cannot use their GPUs: {fault}")
    on_gpu = on_gpu and not fault
    number = sum(
        int(min(node.get("CPU", 0) // threads, node.get("GPU", 0) if on_gpu else math.inf))
        for node in nodes
    )
    if not number:
        raise InputError(f"no node of the Ray cluster has {threads} CPUs for a worker")
    note = fault and f"Scoring on the cluster's CPUs, because on its GPUs {fault}."
    return Workers(number, threads, int(on_gpu), note)
