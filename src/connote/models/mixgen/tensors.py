"""Padding, batching and storing, for all of MixGEN's networks."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoConfig
from transformers.initialization import no_init_weights
from transformers.utils import logging

from connote.models.batching import batches_by_length
from connote.models.mixgen.recipe import TOKENIZER_FILE, WEIGHTS_FILE
from connote.models.tensors import padded

Item = TypeVar("Item")
Result = TypeVar("Result")

# Eager attention returns its weights, and on short posts a CPU trains half again as fast with it.
LOADING = {"dtype": torch.float32, "attn_implementation": "eager"}
_BATCH_TOKENS = 2048

logging.disable_progress_bar()


def filled(rows: Sequence[Any]) -> Tensor:
    """True where `padded(rows)` holds no padding."""
    return padded([[True] * len(row) for row in rows], False, bool)


@torch.no_grad()
def in_batches(
    run: Callable[[list[Item]], Sequence[Result]], items: Sequence[Item], lengths: Sequence[int]
) -> list[Result]:
    results: dict[int, Result] = {}
    for batch in batches_by_length(lengths, _BATCH_TOKENS):
        results.update(zip(batch, run([items[index] for index in batch]), strict=True))
    return [results[index] for index in range(len(items))]


def device_of(model: nn.Module) -> torch.device:
    return next(model.parameters()).device


def save_weights(model: nn.Module, folder: Path, *, trained_only: bool = False) -> None:
    """In half precision. Predict with what was stored, not with the model in memory."""
    weights = {
        name: value.detach().to("cpu", torch.float16, copy=True).contiguous()
        for name, value in model.named_parameters()
        if value.requires_grad or not trained_only
    }
    folder.mkdir(parents=True, exist_ok=True)
    save_file(weights, folder / WEIGHTS_FILE)
    (folder / WEIGHTS_FILE).chmod(0o644)


@torch.no_grad()
def load_weights(model: nn.Module, folder: Path) -> None:
    for name, value in load_file(folder / WEIGHTS_FILE).items():
        model.get_parameter(name).copy_(value)


def save_network(model: nn.Module, config: Any, tokenizer: Tokenizer, folder: Path) -> None:
    save_weights(model, folder)
    config.to_json_file(folder / "config.json")
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)


def blank_network(kind: Any, folder: Path) -> tuple[Any, Tokenizer]:
    """The network of `save_network`, as one of transformers' Auto classes, without weights."""
    with no_init_weights():
        network = kind.from_config(AutoConfig.from_pretrained(folder), **LOADING)
    return network, Tokenizer.from_file(str(folder / TOKENIZER_FILE))


def own_tokenizer(pretrained: Any) -> Tokenizer:
    """A transformers tokenizer's core, which neither pads nor truncates."""
    tokenizer = Tokenizer.from_str(pretrained.backend_tokenizer.to_str())
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer
