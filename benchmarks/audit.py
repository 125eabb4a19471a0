"""How well `connote audit` finds labels flipped at random, against cleanlab.

python benchmarks/audit.py WORKSPACE/artifacts/posts.parquet

A label that was wrong before the flip counts as a miss for every method.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
from cleanlab.filter import find_label_issues
from cleanlab.rank import get_label_quality_scores

from connote import Analyzer
from connote.analysis.labelled.adaptation import adapted_probabilities
from connote.analysis.labelled.audit import audit
from connote.analysis.labelled.posts import LabelledFile, LabelledPost, judge
from connote.corpora.posts import read_posts

LABEL = "gender_or_sexuality"
FLIPPED_SHARE = 0.05


def judge_corpus(arguments):
    rows = read_posts(arguments.posts).query(
        "corpus == @arguments.corpus and split == @arguments.split"
    )
    rows = rows.dropna(subset=LABEL)
    posts = list(map(LabelledPost, range(len(rows)), rows.text, (rows[LABEL] >= 0.5).astype(float)))
    analyzer = Analyzer.load(arguments.model, threads=arguments.threads)
    file = LabelledFile(arguments.corpus, LABEL, "row", posts)
    return judge(
        file,
        ("gender", "sexuality"),
        analyzer.labels,
        lambda texts: analyzer.analyze(texts, False, highlight=False),
    )


def flip(judged, seed):
    count = round(FLIPPED_SHARE * len(judged.posts))
    wrong = np.random.default_rng(seed).permutation(len(judged.posts)) < count
    labels = (judged.truth ^ wrong).astype(float).tolist()
    posts = [LabelledPost(at, post.text, labels[at]) for at, post in enumerate(judged.posts)]
    return replace(judged, posts=posts), wrong


def rankings(noisy):
    labels = noisy.truth.astype(int)
    own, adapted = (
        np.column_stack([1 - yes, yes])
        for yes in (noisy.probabilities, adapted_probabilities(noisy))
    )
    return {
        "connote audit": [suspect.row for suspect in audit(noisy).suspects],
        "cleanlab label issues, model's probabilities": find_label_issues(
            labels, own, return_indices_ranked_by="self_confidence", n_jobs=1
        ),
        "cleanlab quality scores, model's probabilities": get_label_quality_scores(
            labels, own
        ).argsort(kind="stable"),
        "cleanlab quality scores, audit's adapted probabilities": get_label_quality_scores(
            labels, adapted
        ).argsort(kind="stable"),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("posts", type=Path)
    parser.add_argument("--corpus", default="hatexplain")
    parser.add_argument("--split", default="test")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--model")
    parser.add_argument("--threads", type=int)
    arguments = parser.parse_args()
    judged = judge_corpus(arguments)
    flips = round(FLIPPED_SHARE * len(judged.posts))
    depths = sorted({depth for depth in (50, 100, 250) if depth < flips} | {flips})
    found = {}
    for seed in range(arguments.seeds):
        noisy, wrong = flip(judged, seed)
        for name, order in rankings(noisy).items():
            found.setdefault(name, []).append([wrong[order[:k]].sum() / k for k in depths])

    print(f"{judged.subject.model}: {len(judged.posts):,} posts, {flips} flipped")
    print(f"mean ± sd of {arguments.seeds} seeds", *(f"P@{k}" for k in depths), sep=" | ")
    for name, runs in found.items():
        figures = zip(np.mean(runs, axis=0), np.std(runs, axis=0), strict=True)
        print(name, *(f"{mean:.3f} ± {spread:.3f}" for mean, spread in figures), sep=" | ")


if __name__ == "__main__":
    main()
