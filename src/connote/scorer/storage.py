"""Saving the torch model, whole or in 8 bits, and loading either back."""

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor
from transformers import AutoConfig, AutoModel
from transformers.initialization import no_init_weights

from connote.knowledge.snapshot import Snapshot
from connote.scorer.entity_term import align_own_weights
from connote.scorer.network import ENTITY_GAIN, MultiTaskModel
from connote.scorer.outputs import TOKENIZER_FILE, WEIGHTS_FILE, Description

SCALE = ".scale"
_ENTITY_WEIGHTS = ("shared_weights", "own_weights")


def save_model(model: MultiTaskModel, folder: Path, *, quantised: bool = False) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    weights = {name: value.detach().cpu() for name, value in model.state_dict().items()}
    weights |= {name: weights[name] * ENTITY_GAIN for name in _ENTITY_WEIGHTS}
    if quantised:
        weights = _quantise(weights)
    # Cloned, because on CUDA a recurrent layer's weights share one buffer.
    save_file({name: value.clone() for name, value in weights.items()}, folder / WEIGHTS_FILE)
    (folder / WEIGHTS_FILE).chmod(0o644)
    model.encoder.config.to_json_file(folder / "config.json")
    model.tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
    entities = [entity.iri for entity in model.snapshot.entities]
    Description(entities=entities, words=model.words, speak_above=model.speak_above).save(folder)


def load_model(folder: Path, snapshot: Snapshot) -> MultiTaskModel:
    """The graph may differ from the one that the model was saved with."""
    description = Description.load(folder)
    with no_init_weights():
        encoder = AutoModel.from_config(AutoConfig.from_pretrained(folder))
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
    model = MultiTaskModel(encoder, tokenizer, snapshot, description.words)
    model.speak_above = description.speak_above

    weights = _dequantise(load_file(folder / WEIGHTS_FILE))
    own = align_own_weights(weights["own_weights"].numpy(), description.entities, snapshot)
    weights["own_weights"] = torch.from_numpy(own)
    model.load_state_dict(weights | {name: weights[name] / ENTITY_GAIN for name in _ENTITY_WEIGHTS})
    return model.eval()


def _quantise(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """The large matrices become integers, with one scale for each row."""
    stored = dict(weights)
    for name, matrix in weights.items():
        multiplied = name.startswith("encoder.encoder.")
        if matrix.ndim == 2 and (multiplied or "word_" in name):
            # Processors without VNNI add pairs of products in 16 bits, which 7-bit weights fit.
            scale = matrix.abs().amax(1).clamp(min=1e-8) / (63 if multiplied else 127)
            stored[name] = (matrix / scale[:, None]).round().to(torch.int8)
            stored[name + SCALE] = scale
    return stored


def _dequantise(stored: dict[str, Tensor]) -> dict[str, Tensor]:
    return {
        name: value * stored[name + SCALE][:, None] if name + SCALE in stored else value
        for name, value in stored.items()
        if not name.endswith(SCALE)
    }
