"""Giving public posts the claims that `claims/labels.tsv` has for them. It holds no post's text."""

import csv
from importlib.resources import files

import pandas as pd

from connote.core.hashing import hash_text
from connote.corpora import claims


def post_key(text: str) -> str:
    return hash_text(text)[:12]


def with_claim_labels(posts: pd.DataFrame) -> pd.DataFrame:
    lines = (files(claims) / "labels.tsv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t")
    labels = {row["post"]: row for row in rows}
    made, attacked = posts["claims"].tolist(), posts["attacked"].tolist()
    for at, text in enumerate(posts["text"]):
        if row := labels.get(post_key(text)):
            spans = (map(int, span.split("-")) for span in row["attacked"].split())
            made[at], attacked[at] = row["claims"].split(), [text[slice(*each)] for each in spans]
    return posts.assign(
        claims=pd.Series(made, posts.index, object),
        attacked=pd.Series(attacked, posts.index, object),
    )
