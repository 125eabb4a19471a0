"""Running the quantised multi-task model on ONNX Runtime, with no torch."""

import logging
import re
import sys
from contextlib import redirect_stdout
from functools import partial
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from connote.core.errors import ModelError
from connote.core.paths import TOKENIZER_FILE, WEIGHTS_FILE
from connote.knowledge.snapshot import Snapshot
from connote.networks.arrays import batches_of_equal_length
from connote.scorer.config import ScorerConfig, graph_file
from connote.scorer.entity_term import align_own_weights, lay_out_slots, slot_weights
from connote.scorer.outputs import Floats, Outputs
from connote.scorer.runtime import Encoder, Encoding, Leaves
from connote.scorer.windows import WindowCutter

_CPU, _CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"
# On a CPU, a batch whose activations stay in the cache is as fast as any larger one.
_BATCH_TOKENS = {_CPU: 384, _CUDA: 65536}


def encoder_sessions(folder: Path, device: str) -> dict[int, Any]:
    """By the layer at which each starts: int8 on the CPU, or float16 on CUDA.

    `auto` takes CUDA if it works.
    """
    firsts = [0, *sorted(ScorerConfig.load(folder).exit_thresholds)]
    if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", device):
        raise ModelError(f"unknown device '{device}': choose auto, cpu, cuda or cuda:N")
    if device != "cpu" and _CUDA in onnxruntime.get_available_providers():
        try:
            gpu = device.partition(":")[2] or "0"
            return {at: _cuda_session(folder / graph_file(at, half=True), gpu) for at in firsts}
        except Exception as error:  # ONNX Runtime's errors have no base class
            cause = f"{_one_line(error)}; it needs an NVIDIA GPU and a driver for CUDA 13"
            if device != "auto":
                raise ModelError(f"device '{device}' is not available: {cause}") from None
            logging.getLogger(__name__).warning("Using the CPU, since CUDA fails: %s", cause)
    elif device.startswith("cuda"):
        raise ModelError(
            f"device '{device}' is not available: it needs an NVIDIA GPU, and `pip uninstall "
            'onnxruntime onnxruntime-gpu`, then `pip install "onnxruntime-gpu[cuda,cudnn]"`'
        )
    return {at: open_session(folder / graph_file(at, half=False), [_CPU]) for at in firsts}


def _cuda_session(graph: Path, gpu: str) -> Any:
    with redirect_stdout(sys.stderr):  # it prints its notices, and standard output is for results
        onnxruntime.preload_dlls()
    session = open_session(graph, [(_CUDA, {"device_id": gpu}), _CPU])
    if not on_cuda(session):  # ONNX Runtime leaves out such a provider without raising
        raise ModelError("ONNX Runtime cannot load CUDA's libraries")
    return session


def on_cuda(session: Any) -> bool:
    return session.get_providers()[0] == _CUDA


def open_session(graph: Path, providers: list[Any]) -> Any:
    options = onnxruntime.SessionOptions()
    # Analyzer runs one batch on each core, which is faster than sharing a small batch out.
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every shape of batch
    # On a CPU the fused kernel is a scalar loop, and costs a quarter of the whole rate.
    disabled = ["SkipLayerNormFusion"] if providers == [_CPU] else []
    # With its fallback, a session whose GPU fails prints a notice and goes on on the CPU.
    return onnxruntime.InferenceSession(
        graph, options, providers, disabled_optimizers=disabled, enable_fallback=False
    )


def onnx_encoder(
    folder: Path, snapshot: Snapshot, outputs: Outputs, sessions: dict[int, Any]
) -> Encoder:
    with safe_open(folder / WEIGHTS_FILE, "numpy") as stored:
        shared, own = map(stored.get_tensor, ("shared_weights", "own_weights"))
    config = ScorerConfig.load(folder)
    own = align_own_weights(own, config.entities, snapshot)
    weights = slot_weights(shared, own, lay_out_slots(snapshot, outputs))
    cutter = WindowCutter(Tokenizer.from_file(str(folder / TOKENIZER_FILE)), config.by_sentence)
    encode = partial(_encode, sessions)
    return Encoder(config.languages, cutter, encode, weights, config.exit_thresholds)


def _encode(sessions: dict[int, Any], token_ids: list[list[int]], leaves: Leaves) -> list[Encoding]:
    batch_tokens = _BATCH_TOKENS[sessions[0].get_providers()[0]]
    results: dict[int, Encoding] = {}
    for batch in batches_of_equal_length(list(map(len, token_ids)), batch_tokens):
        ids = np.array([token_ids[index] for index in batch])
        logits, states = _run(sessions[0], {"input_ids": ids})
        for layer, session in list(sessions.items())[1:]:
            results.update((at, Encoding(own, None)) for at, own in zip(batch, logits, strict=True))
            staying = [not leaves(at, layer, results[at].logits) for at in batch]
            if not (batch := list(compress(batch, staying))):
                break
            logits, states = _run(session, {"states": states[staying]})
        else:
            if logits.ndim == 2:  # the graph of a format 1 bundle has taken the mean over tokens
                logits = np.pad(logits, ((0, 0), (0, 2)))[:, None].repeat(ids.shape[1], axis=1)
            results.update(zip(batch, map(Encoding, logits, states), strict=True))
    return [results[index] for index in range(len(token_ids))]


def _run(session: Any, inputs: dict[str, NDArray[Any]]) -> list[Floats]:
    try:
        return session.run(None, inputs)
    except Exception as error:
        if not on_cuda(session):
            raise
        raise ModelError(f"the GPU failed: {_one_line(error)}") from None


def _one_line(error: Exception) -> str:
    return " ".join(str(error).split())
