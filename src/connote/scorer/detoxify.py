"""Detoxify's model: a baseline to measure against, and a teacher for the subtypes."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import torch
from tqdm import tqdm
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from connote.core.paths import DETOXIFY_SCORES, GRAPH, TEACHER_LABELS
from connote.core.settings import read_settings
from connote.corpora.posts import read_english_posts
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.networks.arrays import batches_by_length
from connote.networks.devices import mixed_precision, torch_device
from connote.scorer.settings import DetoxifySettings
from connote.text.cleaning import clean

OUR_NAMES = {
    "toxic": "offensive",
    "identity_hate": "hateful",
    "insult": "insult",
    "threat": "threat",
    "obscene": "profanity",
    "severe_toxic": "severe",
}


@torch.inference_mode()
def detoxify_scores(name: str, texts: Sequence[str]) -> pd.DataFrame:
    device = torch_device()
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name).to(device)
    ids = tokenizer(list(texts), truncation=True)["input_ids"]
    scores = np.empty((len(texts), model.config.num_labels), np.float32)
    batches = list(batches_by_length(list(map(len, ids)), 2048))
    with mixed_precision(device):
        for batch in tqdm(batches, "detoxify", mininterval=2, leave=False):
            inputs = tokenizer.pad({"input_ids": [ids[row] for row in batch]}, return_tensors="pt")
            scores[batch] = model(**inputs.to(device)).logits.float().sigmoid().cpu().numpy()
    labels = [model.config.id2label[index] for index in range(model.config.num_labels)]
    return pd.DataFrame(scores, columns=[OUR_NAMES[label] for label in labels])


# Hate corpora do not rate offence in the posts that they call not hateful, so these come first.
_UNRATED_PRIORITY = 10.0
_MOST_CHARACTERS = 600


def teacher_labels(
    model: str, posts: pd.DataFrame, snapshot: Snapshot, count: int, seed: int
) -> pd.DataFrame:
    """Indexed by post id."""
    priority = np.where(posts.offensive.isna(), _UNRATED_PRIORITY, 1.0)
    size, random = min(count, len(posts)), np.random.default_rng(seed)
    chosen = posts.iloc[random.choice(len(posts), size, False, priority / priority.sum())]
    matcher = Matcher(snapshot)
    texts = [
        _without_groups(clean(text)[:_MOST_CHARACTERS], matcher, snapshot) for text in chosen.text
    ]
    return detoxify_scores(model, texts).set_index(chosen.id)


def _without_groups(text: str, matcher: Matcher, snapshot: Snapshot) -> str:
    """Detoxify finds the mere name of some groups toxic, and must not teach us that."""
    for match in reversed(matcher.find(text)):
        if snapshot.entities[match.entity].kind == "neutral":
            name = "people" if text[match.start : match.end].endswith(("s", "men")) else "local"
            text = text[: match.start] + name + text[match.end :]
    return text


def label_training_posts() -> None:
    """Detoxify's scores for training posts."""
    settings = read_settings("detoxify", DetoxifySettings)
    teacher = pd.DataFrame()
    if settings.training_posts:
        posts = read_english_posts().query("split == 'train'")
        teacher = teacher_labels(
            settings.model, posts, Snapshot.load(GRAPH), settings.training_posts, settings.seed
        )
    teacher.to_parquet(TEACHER_LABELS)


def score_test_posts() -> None:
    """Detoxify's scores for test posts, to report beside ours."""
    settings = read_settings("detoxify", DetoxifySettings)
    scores = pd.DataFrame(columns=["offensive", "hateful"], dtype=float)
    posts = read_english_posts().query("split == 'test' and (offensive.notna() or hateful.notna())")
    posts = (
        posts.sample(frac=1, random_state=settings.seed).groupby("corpus").head(settings.test_posts)
    )
    if len(posts):
        scores = detoxify_scores(settings.model, posts.text.map(clean).tolist()).set_index(posts.id)
    scores.to_parquet(DETOXIFY_SCORES)
