"""Starting a multi-task model, and fitting its encoder and heads."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor

from connote.core.bundle import SCORER, read_manifest
from connote.core.labels import SCORES, Labels, Score
from connote.core.paths import SCORER_MODEL
from connote.knowledge.snapshot import Snapshot
from connote.networks.devices import torch_device
from connote.scorer.batches import Tokenised
from connote.scorer.examples import SURE, Examples
from connote.scorer.network import MultiTaskModel, start_model
from connote.scorer.on_torch import predict_logits
from connote.scorer.outputs import Floats, Outputs
from connote.scorer.settings import THE_SCORER, ModelSettings
from connote.scorer.storage import load_model
from connote.training.loop import train
from connote.training.settings import TrainingSettings

_GROUP_LOSS_WEIGHT, _IMPLIES_LOSS_WEIGHT = 0.5, 1.5
_OWN_SCORE = Score("", loss_weight=2)


def _loss_weights(outputs: Outputs) -> Floats:
    scores = [SCORES.get(name, _OWN_SCORE).loss_weight for name in outputs.labels.scores]
    groups = [_GROUP_LOSS_WEIGHT] * len(outputs.labels.groups)
    return np.array([*scores, *groups, _IMPLIES_LOSS_WEIGHT], np.float32)


def new_model(
    settings: ModelSettings, snapshot: Snapshot, own_scores: Sequence[str] = (), part: str = SCORER
) -> MultiTaskModel:
    """If the backbone is a bundle, `part` says which of its models."""
    torch.manual_seed(settings.training.seed)
    outputs = Outputs(Labels().with_scores(own_scores))
    if settings.backbone == THE_SCORER:
        model = load_model(SCORER_MODEL, snapshot)
    elif bundle := settings.bundle:
        stored = Outputs(read_manifest(bundle).labels)
        model = load_model(bundle / part, snapshot, stored, outputs)
    else:
        model = start_model(settings.backbone, snapshot, settings.vocabulary, outputs)
    if settings.exits is not None:
        model.set_exits(settings.exits)
    device = torch_device()
    # On a CPU the fused kernel's backward pass is slow.
    model.encoder.set_attn_implementation("eager" if device.type == "cpu" else "sdpa")
    for name, module in model.encoder.named_modules():
        if name.endswith("dropout"):  # that of attention would cost a CPU a further sixth
            module.p = 0.0 if name.endswith("attention.self.dropout") else settings.dropout
    return model.to(device).eval()


def new_outputs(model: MultiTaskModel, settings: ModelSettings) -> list[int]:
    """The columns that the bundle which it starts from knows nothing of."""
    known = read_manifest(settings.bundle).labels if settings.bundle else model.outputs.labels
    return model.outputs.columns(*(n for n in model.outputs.labels.names if n not in known.names))


def fit_encoder(
    model: MultiTaskModel,
    examples: Examples,
    read: Tokenised,
    settings: TrainingSettings,
    check: Callable[[int], None] | None = None,
    *,
    watch: Callable[[int], None] | None = None,
    checks: int = 2,
    name: str = "encoder",
) -> list[float]:
    model.by_sentence = True
    loss_weights = _loss_weights(model.outputs)

    def collate(rows: list[int]) -> dict[str, Tensor]:
        arrays = read.inputs(rows, model.encoder.config.pad_token_id) | {
            "labels": examples.labels[rows],
            "weights": examples.weights[rows] * loss_weights,
            "marks": read.of_tokens(examples.marks, rows) / np.float32(SURE),
            "claims": examples.claims[rows].astype(np.float32),
        }
        return {name: torch.from_numpy(each) for name, each in arrays.items()}

    rows, lengths = range(len(examples)), read.tokens.lengths.tolist()
    return train(
        model,
        rows,
        collate,
        settings,
        name=name,
        lengths=lengths,
        check=check,
        checks=checks,
        watch=watch,
    )


def dev_loss(model: MultiTaskModel, examples: Examples) -> float:
    logits = predict_logits(model, examples.inputs)
    losses = np.logaddexp(0, logits) - logits * examples.labels
    return float(np.average(losses, weights=examples.weights * _loss_weights(model.outputs)))
