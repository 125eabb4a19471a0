"""The model of all seven groups that `connote-full` carries: the best on dev of its candidates."""

import json
from typing import Any

import mlflow
import numpy as np
import pandas as pd
import torch

from connote.core.labels import FLAG_THRESHOLD, GROUPS
from connote.core.paths import SCORER_MODEL
from connote.core.settings import read_settings
from connote.corpora.posts import read_english_posts
from connote.groups.blend import SCORER_ALONE, TERMS, Blend
from connote.groups.blending import contrast_examples, fit_blend
from connote.groups.files import BEST, GROUP_CANDIDATES, MULTILABEL_STUDIES
from connote.groups.held_out import HeldOut, rated_by_people
from connote.groups.hybrid import Hybrid, HybridNetwork
from connote.groups.learners import EntityLearner
from connote.groups.probing import fit_probe
from connote.groups.protocol import fit
from connote.groups.settings import SCORER_CANDIDATE, WITH_ENCODER, MultilabelSettings
from connote.groups.tasks import multilabel_task
from connote.networks.devices import torch_device
from connote.scorer.storage import load_model
from connote.training.calibration import platt_scaling
from connote.training.tracking import flatten, log_losses, note_run, tracked_run
from connote.training.tuning import tuned

_FEWEST_OF_A_CLASS = 30
_BLEND_CONTRASTS = 0.25  # as a share of the probe's


def train_multilabel() -> None:
    """Each hybrid of entities, the best of them with the encoder, and the scorer by itself.

    Of those that are worse than the scorer in no group, the one with the lowest dev loss is kept.
    """
    settings = read_settings("groups.multilabel", MultilabelSettings)
    task, snapshot, matches = multilabel_task(read_english_posts())
    model = load_model(SCORER_MODEL, snapshot).to(torch_device())
    probe = fit_probe(model, task, matches, settings.encoder)
    tested = task.test[rated_by_people(task, task.test)]
    dev, test = (HeldOut(task, rows, model, probe) for rows in (task.dev, tested))

    def measured(on_dev: Any, on_test: Any) -> dict[str, Any]:
        return {
            "loss": dev.loss(on_dev),
            "worse_groups": int(dev.worse_than_scorer(on_dev).sum()),
            "dev": dev.by_group(on_dev),
            "test": test.by_group(on_test),
        }

    candidates = {SCORER_CANDIDATE: measured(dev.scorer, test.scorer)}
    hybrids, logits, runs = {}, {}, {}
    for name, design in settings.variants.items():
        learner = EntityLearner(task, settings.head, design, snapshot, matches)
        training = tuned(f"{MULTILABEL_STUDIES}/{name}", settings.training)
        own = settings.model_copy(update={"training": training, "variants": {}})
        with tracked_run(name, own, variant=name) as runs[name]:
            mlflow.log_params(design.model_dump())
            network, losses = fit(learner, task.train, training, name)
            _calibrate(network, learner)
            hybrids[name] = Hybrid(network, learner.inputs)
            logits[name] = [learner.logits(network, each.rows).numpy() for each in (dev, test)]
            candidates[name] = measured(*logits[name])
            log_losses(losses)
            _log(candidates[name])

    best_hybrid = min(hybrids, key=lambda name: candidates[name]["loss"])
    with tracked_run(WITH_ENCODER, settings.encoder, variant=WITH_ENCODER) as run_id:
        on_dev, on_test = logits[best_hybrid]
        pairs = round(settings.encoder.contrasts * _BLEND_CONTRASTS)
        further = contrast_examples(model, hybrids[best_hybrid], probe, pairs)
        weights, cross_validated = fit_blend(dev, on_dev, further)
        blended = (test.terms(on_test) * weights).sum(-1)
        candidates[WITH_ENCODER] = measured(cross_validated, blended)
        mlflow.log_param("entities", best_hybrid)
        mlflow.log_metrics(flatten({"weights": pd.DataFrame(weights.T, TERMS, GROUPS).to_dict()}))
        _log(candidates[WITH_ENCODER])

    sound = [name for name, found in candidates.items() if not found["worse_groups"]]
    best = min(sound, key=lambda name: candidates[name]["loss"])
    if best in hybrids:
        hybrids[best].save(BEST)
    else:
        if best == SCORER_CANDIDATE:  # stored as a blend in which nothing else counts
            weights[:] = SCORER_ALONE
        hybrids[best_hybrid].save(BEST)
        Blend(weights, probe).save(BEST)
    note_run(BEST, best, runs.get(best, run_id))
    GROUP_CANDIDATES.write_text(json.dumps({"best": best, "candidates": candidates}, indent=1))


def _log(figures: dict[str, Any]) -> None:
    by_split = {split: figures[split] for split in ("dev", "test")}
    mlflow.log_metrics(flatten({"dev_loss": figures["loss"], **by_split}))


@torch.no_grad()
def _calibrate(network: HybridNetwork, learner: EntityLearner) -> None:
    """Platt scaling on dev, folded into the last layer. A group with few labels is left alone."""
    logits = learner.logits(network, learner.task.dev).numpy()
    for column, labels in enumerate(learner.task.labels[learner.task.dev].T):
        known = ~np.isnan(labels)
        if scaling := platt_scaling(
            logits[known, column], labels[known] >= FLAG_THRESHOLD, _FEWEST_OF_A_CLASS
        ):
            slope, shift = scaling
            network.head.weight[column] *= slope
            network.head.bias[column] = network.head.bias[column] * slope + shift
