"""Detoxify's scores for test posts, to report beside ours."""

import pandas as pd

from connote.core.paths import PEER_SCORES
from connote.core.settings import read_settings
from connote.core.text import clean
from connote.corpora.posts import read_posts
from connote.training.multitask.settings import DetoxifySettings


def run() -> None:
    settings = read_settings("detoxify", DetoxifySettings)
    scores = pd.DataFrame(columns=["offensive", "hateful"], dtype=float)
    posts = read_posts().query("split == 'test' and (offensive.notna() or hateful.notna())")
    posts = (
        posts.sample(frac=1, random_state=settings.seed).groupby("corpus").head(settings.test_posts)
    )
    if len(posts):
        from connote.models.detoxify import detoxify_scores

        scores = detoxify_scores(settings.model, posts.text.map(clean).tolist()).set_index(posts.id)
    scores.to_parquet(PEER_SCORES)
