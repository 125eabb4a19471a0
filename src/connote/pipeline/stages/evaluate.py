"""Measure a bundle on the test posts, and its false alarms on our own dev set."""

import mlflow
import pandas as pd

from connote.analysis.analyzer import Analyzer
from connote.analysis.bundle import read_manifest
from connote.core.paths import BUNDLES, PEER_SCORES, REPORTS
from connote.corpora.posts import read_posts
from connote.evaluation.bundles.report import report_bundle
from connote.evaluation.predictions import predict_posts
from connote.evaluation.rated import MODEL_LABELLED
from connote.training.tracking import tracked_run


def run(bundle: str) -> None:
    posts = read_posts().set_index("id")
    own_dev = (posts.corpus == MODEL_LABELLED) & (posts.split == "dev")
    posts = posts[(posts.split == "test") | own_dev]
    analyzer = Analyzer.load(BUNDLES / bundle)
    predicted, peer = predict_posts(analyzer, posts), pd.read_parquet(PEER_SCORES)
    metrics = report_bundle(analyzer.name, posts, predicted, peer, REPORTS / "bundles" / bundle)
    with tracked_run(f"evaluate-{bundle}", read_manifest(BUNDLES / bundle)):
        mlflow.log_metrics(metrics)
