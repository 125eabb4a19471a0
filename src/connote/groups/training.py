"""Tuning and training the hybrids and controls on the paper's task (Table 1)."""

from collections.abc import Iterator
from functools import cache

import mlflow
import pandas as pd

from connote.core.paths import TUNING
from connote.core.settings import read_settings
from connote.corpora.posts import read_english_posts
from connote.groups.files import GRAPHS, HYBRIDS, MULTILABEL_STUDIES, PAPER_GRAPH
from connote.groups.hybrid import Hybrid
from connote.groups.learners import EntityLearner, Learner, WordLearner
from connote.groups.matches import read_matches
from connote.groups.protocol import log_predictions, run_protocol, save_predictions, tune_rate
from connote.groups.settings import (
    PAPER_TRAINING,
    HybridSettings,
    HybridVariant,
    MultilabelSettings,
    ProtocolSettings,
)
from connote.groups.tasks import GroupTask, multilabel_task, paper_task
from connote.training.tracking import flatten, note_run, tracked_run
from connote.training.tuning import tuned

_STUDIES = "hybrids"


def tune_hybrids() -> None:
    """The learning rate of each hybrid, searched on dev."""
    posts, settings = read_english_posts(), read_settings("groups.hybrids", HybridSettings)
    (TUNING / _STUDIES).mkdir(parents=True, exist_ok=True)
    task = paper_task(posts, read_settings("groups.protocol", ProtocolSettings))
    # Each has its own rate, as the weightings differ in scale by a factor of thousands.
    for name, variant, learner in _learners(task, settings):
        if not variant or variant.preset == "tuned":
            tune_rate(f"{_STUDIES}/{name}", learner, settings, settings.scored_posts)
    _tune_multilabel(posts)


def _tune_multilabel(posts: pd.DataFrame) -> None:
    settings = read_settings("groups.multilabel", MultilabelSettings)
    task, snapshot, matches = multilabel_task(posts)
    for name, design in settings.variants.items():
        learner = EntityLearner(task, settings.head, design, snapshot, matches)
        tune_rate(f"{MULTILABEL_STUDIES}/{name}", learner, settings)


def train_hybrids() -> None:
    """The paper's six hybrids, the corrected ones and the controls."""
    protocol = read_settings("groups.protocol", ProtocolSettings)
    settings = read_settings("groups.hybrids", HybridSettings)
    tables = []
    for name, variant, learner in _learners(paper_task(read_english_posts(), protocol), settings):
        preset = variant and variant.preset == "paper"
        training = PAPER_TRAINING if preset else tuned(f"{_STUDIES}/{name}", settings.training)
        own = settings.model_copy(update={"training": training, "variants": {}})
        graph = GRAPHS[variant.matchings[0]] if variant else PAPER_GRAPH
        with tracked_run(name, own, variant=name, graph=graph) as run_id:
            design = variant.model_dump() if variant else {}
            mlflow.log_params(flatten({"protocol": protocol.model_dump(), **design}))
            network, predictions = run_protocol(name, learner, own, protocol)
            log_predictions(predictions)
        if isinstance(learner, EntityLearner):
            Hybrid(network, learner.inputs).save(HYBRIDS / name)
            note_run(HYBRIDS / name, name, run_id)
        tables.append(predictions)
    save_predictions(tables, HYBRIDS)


def _learners(
    task: GroupTask | None, settings: HybridSettings
) -> Iterator[tuple[str, HybridVariant | None, Learner]]:
    """Those whose posts or graph the workspace lacks are left out."""
    if not task:
        return
    ids = task.posts["id"].tolist()
    matched = cache(lambda matchings: read_matches(matchings, ids))
    for name, variant in settings.variants.items():
        snapshot, matches = matched(tuple(variant.matchings))
        if snapshot.entities:
            yield name, variant, EntityLearner(task, settings.head, variant, snapshot, matches)
    if settings.control_words:
        yield "control-words", None, WordLearner(task, settings.head, settings.control_words)
