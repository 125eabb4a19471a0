"""The four classifiers, and their attentions for each post."""

from collections.abc import Sequence

import mlflow
import numpy as np
import pandas as pd
import torch

from connote.core.labels import FLAG_THRESHOLD
from connote.metrics.classification import classification_metrics
from connote.mixgen.classifier import TokenAttention, load_classifier, start_classifier
from connote.mixgen.config import readable
from connote.mixgen.settings import ExpertSettings
from connote.mixgen.sources.expert import ExpertKnowledge
from connote.mixgen.training.fitting import fit_classifier
from connote.mixgen.training.outputs import knowledge_folder, parts_folder, read_table, save_table
from connote.mixgen.training.posts import labelled_posts, task_posts
from connote.networks.devices import mixed_precision, torch_device
from connote.training.tracking import tracked_run

EXPERT_PREDICTIONS = knowledge_folder(ExpertKnowledge.name) / "labels.parquet"
_ATTENTIONS = knowledge_folder(ExpertKnowledge.name) / "attentions"


def fit_experts(settings: ExpertSettings) -> None:
    table, posts, device = labelled_posts(), task_posts(), torch_device()
    rows = table[table["main"] & table["rated"] & (table["split"] == "train")]
    judged = posts[posts["main"] & posts["split"].isin(["dev", "test"])]
    dev = (judged["split"] == "dev").to_numpy()
    predicted = {"id": judged.index}
    for label, training in settings.classifiers.items():
        with tracked_run(f"classifier-{label}", training):
            torch.manual_seed(training.seed)
            classifier = start_classifier(
                settings.backbone, 1, settings.max_tokens, settings.frozen_layers
            )
            known = rows[rows[label].notna()]
            labels = known[[label]] >= FLAG_THRESHOLD
            fit_classifier(classifier, known["text"].map(readable), labels, training, label)
            folder = parts_folder(ExpertKnowledge.name) / label
            classifier.save(folder)
            classifier = load_classifier(folder).to(device)
            with mixed_precision(device):
                predicted[label] = classifier.logits(judged["text"].tolist())[:, 0] >= 0
                if label in settings.attentions:
                    _save_attentions(label, posts, classifier.attentions(posts["text"].tolist()))
            metrics = classification_metrics(judged[label][dev], predicted[label][dev])
            mlflow.log_metrics({"dev.f1": metrics["f1"]} if metrics else {})
    save_table(pd.DataFrame(predicted), EXPERT_PREDICTIONS)


def stored_attentions(labels: Sequence[str]) -> dict[str, tuple[TokenAttention, ...]]:
    tables = [read_table(_ATTENTIONS / f"{label}.parquet") for label in labels]
    columns = [map(_attention, table["spans"], table["weights"]) for table in tables]
    return dict(zip(tables[0].index, zip(*columns, strict=True), strict=True))


def _save_attentions(label: str, posts: pd.DataFrame, attentions: list[TokenAttention]) -> None:
    table = {
        "id": posts.index,
        "spans": [each.spans.ravel() for each in attentions],
        "weights": [each.weights.ravel() for each in attentions],
    }
    save_table(pd.DataFrame(table), _ATTENTIONS / f"{label}.parquet")


def _attention(spans: Sequence[int], weights: Sequence[float]) -> TokenAttention:
    return TokenAttention(np.reshape(spans, (-1, 2)), np.reshape(weights, (len(spans) // 2, -1)))
