"""The nearest posts, the vote, and the explainer that does best on dev."""

import json
import shutil
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import mlflow
import pandas as pd

from connote.core.errors import SettingsError
from connote.core.paths import RUN_FILE
from connote.metrics.overlap import overlap
from connote.metrics.statements import post_scores
from connote.mixgen.architectures import source_class
from connote.mixgen.classifier import start_classifier
from connote.mixgen.drafts import Draft, vote
from connote.mixgen.explainer import PLAN_FILE, Plan
from connote.mixgen.gpt import KINDS
from connote.mixgen.nearest import Index, Nearest, save_nearest
from connote.mixgen.recipe import GATE, MODELS, NEAREST, START
from connote.mixgen.settings import VOTE, MixGenSettings, NearestSettings
from connote.mixgen.training.outputs import (
    let_through,
    outputs_file,
    outputs_table,
    read_drafts,
    save_table,
    split_metrics,
)
from connote.mixgen.training.paths import BEST, PARTS, VOTE_OUTPUTS
from connote.mixgen.training.posts import HELD_OUT, spoken, task_posts
from connote.networks.devices import mixed_precision, torch_device
from connote.training.tracking import tracked_run

Drafts = dict[str, Draft]

_NEAREST_FOLDER = VOTE_OUTPUTS / NEAREST


def choose_best(settings: MixGenSettings) -> None:
    """By the mean of BLEU and ROUGE-L on dev, among each variant's first run and the vote."""
    posts, variants = task_posts(), settings.variants
    unseen = posts[posts["split"].isin(["dev", "test"])]
    dev = unseen[unseen["main"] & (unseen["split"] == "dev")]
    drafts = {name: read_drafts(outputs_file(name, each.role)) for name, each in variants.items()}
    runs = {name: (PARTS / MODELS / name / "0" / RUN_FILE).read_text() for name in variants}
    plans = {name: Plan(gated=each.gated, shares={name: 1}) for name, each in variants.items()}

    drafts[NEAREST] = _nearest(posts, unseen[let_through(unseen)], settings.nearest)
    save_table(outputs_table(unseen.index, drafts[NEAREST]), VOTE_OUTPUTS / f"{NEAREST}.parquet")
    if settings.vote:
        plans[VOTE] = Plan(gated=True, shares=Counter(settings.vote))
        with tracked_run(VOTE, plans[VOTE]) as run_id:
            voters = [drafts[name] for name in plans[VOTE].shares]
            shares = list(plans[VOTE].shares.values())
            asked = [post for post in unseen.index if all(post in v for v in voters)]
            drafts[VOTE] = {post: vote([v[post] for v in voters], shares) for post in asked}
            mlflow.log_metrics(split_metrics(unseen, drafts[VOTE]))
        runs[VOTE] = json.dumps({"variant": VOTE, "run_id": run_id})
        save_table(outputs_table(unseen.index, drafts[VOTE]), VOTE_OUTPUTS / f"{VOTE}.parquet")

    best = _best_on_dev({name: drafts[name] for name in plans}, dev)
    shutil.rmtree(BEST, ignore_errors=True)
    _copy_models(plans[best].shares, settings)
    if plans[best].gated:
        _copy(PARTS / GATE, GATE)
    (BEST / PLAN_FILE).write_text(plans[best].model_dump_json(indent=1))
    (BEST / RUN_FILE).write_text(json.dumps({"name": best, **json.loads(runs[best])}))


def _best_on_dev(drafts: dict[str, Drafts], dev: pd.DataFrame) -> str:
    def quality(name: str) -> float:
        outputs = [drafts[name][post].statement for post in dev.index]
        return float(post_scores(outputs, dev["statements"].tolist(), overlap).mean())

    eligible = [name for name in drafts if dev.index.isin(drafts[name]).all()]
    if not eligible:
        raise SettingsError("no variant under mixgen trains on mixgen.posts.corpus")
    return max(eligible, key=quality)


def _nearest(posts: pd.DataFrame, asked: pd.DataFrame, settings: NearestSettings) -> Drafts:
    known, device = spoken(posts[posts["split"].isin(["train", HELD_OUT])]), torch_device()
    index = Index(
        neighbours=settings.neighbours,
        temperature=settings.temperature,
        answers=known["answers"].tolist(),
    )
    encoder = start_classifier(settings.backbone, 1, settings.max_tokens).to(device)
    encoder.head.requires_grad_(False).weight.zero_()  # unused, and random would vary the files
    encoder.head.bias.zero_()
    with mixed_precision(device):
        save_nearest(encoder, known["text"].tolist(), index, _NEAREST_FOLDER)
        drafts = Nearest(_NEAREST_FOLDER, device).write(asked["text"].tolist())
    silent = dict.fromkeys(posts.index, Draft())
    return silent | dict(zip(asked.index, drafts, strict=True))


def _copy_models(names: Iterable[str], settings: MixGenSettings) -> None:
    for name in names:
        if name == NEAREST:
            _copy(_NEAREST_FOLDER, MODELS / name)
            continue
        _copy(PARTS / MODELS / name / "0", MODELS / name)
        recipe = settings.variants[name].recipe(settings.writing)
        if recipe.kind not in KINDS:
            for part in [START, *source_class(recipe.kind).parts(recipe)]:
                _copy(PARTS / part, part)
        _copy_models(recipe.bases, settings)


def _copy(source: Path, place: Path) -> None:
    if not (BEST / place).exists():
        (BEST / place).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if source.is_dir() else shutil.copyfile)(source, BEST / place)
