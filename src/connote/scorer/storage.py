"""Saving the torch model, whole or in 8 bits, and loading either back."""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor
from transformers import AutoModel

from connote.core.paths import WEIGHTS_FILE
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.stereotypes.graph import StereotypeGraph, stereotype_graph
from connote.networks.pretrained import blank_network, save_architecture
from connote.networks.tensors import save_tensors
from connote.scorer.config import (
    CLAIM_WEIGHTS,
    SCALE,
    ScorerConfig,
)
from connote.scorer.entity_term import align_own_weights
from connote.scorer.learnt import save_hashes, stored_hashes
from connote.scorer.network import ENTITY_GAIN, MultiTaskModel
from connote.scorer.outputs import Outputs

_ENTITY_WEIGHTS = ("shared_weights", "own_weights")


def save_model(model: MultiTaskModel, folder: Path, *, quantised: bool = False) -> None:
    weights = {name: value.detach().cpu() for name, value in model.state_dict().items()}
    weights |= {name: weights[name] * ENTITY_GAIN for name in _ENTITY_WEIGHTS}
    weights |= dict(zip(CLAIM_WEIGHTS, model.claim_weights(), strict=True))
    if quantised:
        weights = _quantise(weights)
    save_tensors(weights, folder / WEIGHTS_FILE)
    save_architecture(model.encoder.config, model.tokenizer, folder)
    save_hashes(model.learnt, folder)
    entities = [entity.iri for entity in model.snapshot.entities]
    ScorerConfig(
        entities=entities,
        languages=model.languages,
        own_scores=model.outputs.labels.own_scores,
        stereotypes=model.stereotypes.entries,
        confidence=model.confidence,
        by_sentence=model.by_sentence,
        exit_heads=list(map(int, model.exit_heads)),
        exit_thresholds=model.exit_thresholds,
    ).save(folder)


def load_model(
    folder: Path, snapshot: Snapshot, stored: Outputs | None = None, outputs: Outputs | None = None
) -> MultiTaskModel:
    """The graphs and the outputs may differ from those `stored`. What is new is untrained."""
    config = ScorerConfig.load(folder)
    stored, outputs = stored or Outputs(config.labels), outputs or Outputs(config.labels)
    model = MultiTaskModel(*blank_network(AutoModel, folder), snapshot, stereotype_graph(), outputs)
    model.confidence, model.by_sentence = config.confidence, config.by_sentence
    model.learnt = stored_hashes(folder)
    model.set_exits(config.exit_heads)
    model.exit_thresholds, model.languages = config.exit_thresholds, config.languages
    weights = _dequantise(load_file(folder / WEIGHTS_FILE))
    own = align_own_weights(weights["own_weights"].numpy(), config.entities, snapshot)
    weights["own_weights"] = torch.from_numpy(own)
    weights |= {name: weights[name] / ENTITY_GAIN for name in _ENTITY_WEIGHTS}
    shared = [name for name in stored.names if name in outputs.names]
    ours, theirs = (torch.tensor(each.columns(*shared)) for each in (outputs, stored))
    rows = (f"{head}.{part}" for head in model.output_layers() for part in ("weight", "bias"))
    for name, axis in (dict.fromkeys(rows, 0) | dict.fromkeys(_ENTITY_WEIGHTS, 1)).items():
        kept = weights[name].index_select(axis, theirs)
        weights[name] = model.get_parameter(name).detach().index_copy(axis, ours, kept)
    if config.stereotypes:
        weights |= _aligned_claims(weights, StereotypeGraph(config.stereotypes), model.stereotypes)
    # A model in a bundle of format 1 lacks some heads, and has a decoder.
    model.load_state_dict(
        {name: weights.get(name, new) for name, new in model.state_dict().items()}
    )
    return model.eval()


def _aligned_claims(
    weights: dict[str, Tensor], stored: StereotypeGraph, graph: StereotypeGraph
) -> dict[str, Tensor]:
    """A new entry's own weights are zero, so it starts out as its parent."""
    rows = [*(stored.index.get(entry.iri, -1) for entry in graph.entries), len(stored.entries)]
    head = {name: weights[name] for name in ("claim_head.weight", "claim_head.bias")}
    return {name: torch.cat([each, 0 * each[:1]])[rows] for name, each in head.items()}


def _quantise(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """The large matrices become integers, with one scale for each row."""
    stored = dict(weights)
    for name, matrix in weights.items():
        multiplied = name.startswith("encoder.encoder.")
        if matrix.ndim == 2 and (multiplied or "word_embeddings" in name):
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
