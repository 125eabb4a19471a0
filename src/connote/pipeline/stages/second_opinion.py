"""Detoxify's scores for training posts."""

import pandas as pd

from connote.core.paths import GRAPH, SECOND_OPINION
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.knowledge.snapshot import Snapshot
from connote.training.multitask.settings import DetoxifySettings


def run() -> None:
    settings = read_settings("detoxify", DetoxifySettings)
    opinion = pd.DataFrame()
    if settings.training_posts:
        from connote.training.multitask.second_opinion import second_opinion

        posts = read_posts().query("split == 'train'")
        opinion = second_opinion(
            settings.model, posts, Snapshot.load(GRAPH), settings.training_posts, settings.seed
        )
    opinion.to_parquet(SECOND_OPINION)
