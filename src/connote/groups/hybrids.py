"""The hybrids and controls on the paper's task."""

from collections.abc import Iterator
from functools import cache

import mlflow
import pandas as pd

from connote.groups.files import GRAPHS, HYBRIDS, PAPER_GRAPH
from connote.groups.hybrid import Hybrid
from connote.groups.learners import EntityLearner, Learner, WordLearner
from connote.groups.matches import read_matches
from connote.groups.predictions import log_predictions
from connote.groups.protocol import run_protocol, tune_rate
from connote.groups.settings import PAPER_TRAINING, HybridSettings, ProtocolSettings, Variant
from connote.groups.tasks import Task
from connote.training.tracking import flatten, tracked_run
from connote.training.tuning import tuned

STUDIES = "hybrids"


def tune_hybrids(task: Task, settings: HybridSettings) -> None:
    """Each has its own rate, as the weightings differ in scale by a factor of thousands."""
    for name, variant, learner in _learners(task, settings):
        if not variant or variant.preset == "tuned":
            tune_rate(f"{STUDIES}/{name}", learner, settings, settings.scored_posts)


def train_hybrids(
    task: Task, settings: HybridSettings, protocol: ProtocolSettings
) -> Iterator[pd.DataFrame]:
    for name, variant, learner in _learners(task, settings):
        preset = variant and variant.preset == "paper"
        training = PAPER_TRAINING if preset else tuned(f"{STUDIES}/{name}", settings.training)
        own = settings.model_copy(update={"training": training, "variants": {}})
        graph = GRAPHS[variant.matchings[0]] if variant else PAPER_GRAPH
        with tracked_run(name, own, variant=name, graph=graph) as run_id:
            design = variant.model_dump() if variant else {}
            mlflow.log_params(flatten({"protocol": protocol.model_dump(), **design}))
            network, predictions = run_protocol(name, learner, own, protocol)
            log_predictions(predictions)
        if isinstance(learner, EntityLearner):
            Hybrid(network, learner.inputs).save(HYBRIDS / name, name, run_id)
        yield predictions


def _learners(
    task: Task, settings: HybridSettings
) -> Iterator[tuple[str, Variant | None, Learner]]:
    """Those whose graph the workspace lacks are left out."""
    ids = task.posts["id"].tolist()
    matched = cache(lambda matchings: read_matches(matchings, ids))
    for name, variant in settings.variants.items():
        snapshot, matches = matched(tuple(variant.matchings))
        if snapshot.entities:
            yield name, variant, EntityLearner(task, settings.head, variant, snapshot, matches)
    if settings.control_words:
        yield "control-words", None, WordLearner(task, settings.head, settings.control_words)
