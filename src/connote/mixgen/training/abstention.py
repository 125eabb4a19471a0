"""Fitting the classifier that decides whether a post is explained."""

from typing import Any

import mlflow
import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from connote.core.errors import DataError
from connote.core.labels import FLAG_THRESHOLD
from connote.core.settings import read_settings
from connote.metrics.classification import classification_metrics
from connote.mixgen.classifier import RULE_FILE, AbstentionRule, load_classifier, start_classifier
from connote.mixgen.config import ABSTENTION, readable
from connote.mixgen.settings import AbstentionSettings
from connote.mixgen.training.fitting import fit_classifier
from connote.mixgen.training.outputs import PREDICTIONS, ROOT, save_table
from connote.mixgen.training.posts import drawn, labelled_posts
from connote.networks.devices import mixed_precision, torch_device
from connote.training.calibration import abstention_threshold
from connote.training.tracking import tracked_run

_WEAK_PRIOR = 0.1  # the logits are nearly collinear, and dev is small


def fit_abstention() -> None:
    """Fit the classifier that decides whether a post is explained."""
    settings = read_settings("mixgen.abstention", AbstentionSettings)
    posts = labelled_posts()
    training = posts[posts["split"] == "train"]
    own = training[training["main"]]
    kinds = np.select(
        [own["rated"], _named(own), own["offensive"] < FLAG_THRESHOLD],
        ["rated", "named", "harmless"],
        "offensive",
    )
    parts = [drawn(part, settings.max_unrated.get(kind)) for kind, part in own.groupby(kinds)]
    parts += [
        drawn(training[training["corpus"] == corpus], limit)
        for corpus, limit in settings.also_from.items()
    ]
    rows = pd.concat(parts)
    labels = _labels(rows)
    judged = posts[posts["main"] & (posts["split"] != "train") & posts["statements"].notna()]
    dev = (judged["split"] == "dev").to_numpy()
    stated = judged["stated"].to_numpy()[dev]

    with tracked_run("mixgen-abstention", settings):
        torch.manual_seed(settings.training.seed)
        classifier = start_classifier(
            settings.backbone, labels.shape[1], settings.max_tokens, settings.frozen_layers
        )
        fit_classifier(
            classifier, rows["text"].map(readable), labels, settings.training, "abstention"
        )
        classifier.save(ROOT / ABSTENTION)
        device = torch_device()
        with mixed_precision(device):
            stored = load_classifier(ROOT / ABSTENTION).to(device)
            logits = stored.logits(judged["text"].map(readable).tolist())
        rule = fit_rule(logits[dev], stated, settings.invented, settings.missed)
        (ROOT / ABSTENTION / RULE_FILE).write_text(rule.model_dump_json(indent=1))
        chances = rule.probabilities(logits)
        predictions = {
            "id": judged.index,
            "probability": chances,
            "explains": chances >= rule.threshold,
        }
        save_table(pd.DataFrame(predictions), PREDICTIONS)
        metrics = classification_metrics(stated, chances[dev], rule.threshold)
        mlflow.log_metrics({f"dev.{name}": value for name, value in metrics.items()})


def _labels(posts: pd.DataFrame) -> pd.DataFrame:
    """What the classifier learns. `fit_rule` then weighs its outputs.

    A partial corpus gives statements for some posts and leaves others blank, not at random. So
    `stated` is learnt from fully rated posts alone. `clear` adds the posts for which a statement
    or target is given, and the harmless ones. In another corpus, `hateful` stands in for both.
    """
    main, harmless, named = posts["main"], posts["offensive"] < FLAG_THRESHOLD, _named(posts)
    hateful = posts["hateful"].mask(harmless, 0.0)
    return posts[["offensive", "intent", "group"]].assign(
        stated=posts["stated"].astype(float).where(posts["rated"]).where(main, hateful),
        clear=named.astype(float).where(posts["rated"] | named | harmless).where(main, hateful),
    )


def fit_rule(
    logits: NDArray[Any], stated: NDArray[Any], invented: float, missed: float
) -> AbstentionRule:
    if stated.all():
        raise DataError("abstention needs dev posts that have no statement, and there are none")
    fitted = LogisticRegression(C=_WEAK_PRIOR, max_iter=1000).fit(logits, stated)
    rule = AbstentionRule(weights=fitted.coef_[0].tolist(), bias=float(fitted.intercept_[0]))
    threshold = abstention_threshold(rule.probabilities(logits), stated, invented, missed)
    return rule.model_copy(update={"threshold": threshold})


def _named(posts: pd.DataFrame) -> pd.Series:
    return posts["stated"] | posts["targets"].map(bool)
