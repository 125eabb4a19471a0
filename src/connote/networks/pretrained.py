"""Loading and storing a network that is built on one of transformers' models."""

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import nn
from transformers import AutoConfig
from transformers.initialization import no_init_weights
from transformers.utils import logging

from connote.core.paths import CONFIG_FILE, TOKENIZER_FILE, WEIGHTS_FILE
from connote.networks.tensors import save_tensors

# Eager attention returns its weights, and on short posts a CPU trains half again as fast with it.
LOADING = {"dtype": torch.float32, "attn_implementation": "eager"}

logging.disable_progress_bar()


def save_weights(model: nn.Module, folder: Path, *, trained_only: bool = False) -> None:
    """In half precision. Predict with what was stored, not with the model in memory."""
    weights = {
        name: value.half()
        for name, value in model.named_parameters()
        if value.requires_grad or not trained_only
    }
    save_tensors(weights, folder / WEIGHTS_FILE)


@torch.no_grad()
def load_weights(model: nn.Module, folder: Path) -> None:
    for name, value in load_file(folder / WEIGHTS_FILE).items():
        model.get_parameter(name).copy_(value)


def save_network(model: nn.Module, config: Any, tokenizer: Tokenizer, folder: Path) -> None:
    save_weights(model, folder)
    save_architecture(config, tokenizer, folder)


def save_architecture(config: Any, tokenizer: Tokenizer, folder: Path) -> None:
    config.to_json_file(folder / CONFIG_FILE)
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)


def blank_network(kind: Any, folder: Path) -> tuple[Any, Tokenizer]:
    """The network of `save_architecture`, as one of transformers' Auto classes, without weights."""
    with no_init_weights():
        network = kind.from_config(AutoConfig.from_pretrained(folder), **LOADING)
    return network, Tokenizer.from_file(str(folder / TOKENIZER_FILE))


def own_tokenizer(pretrained: Any) -> Tokenizer:
    """A transformers tokenizer's core, which neither pads nor truncates."""
    tokenizer = Tokenizer.from_str(pretrained.backend_tokenizer.to_str())
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer
