"""Explainable Detection of Online Sexism: Gab and Reddit posts."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.posts import SPLITS
from connote.corpora.publishers import GITHUB, Download, PublicCorpus, PublishedTable, Publisher
from connote.corpora.word_lists import groups_named, is_rude

_FILE = "edos_labelled_aggregated.csv"
# They stand for handles and links, which no model reads.
_PLACEHOLDER = r"\s*\[(?:USER|URL)\]"


def read_edos(files: list[Path]) -> pd.DataFrame:
    table = PublishedTable(files[0])
    texts = table.column("text").str.replace(_PLACEHOLDER, "", regex=True).str.strip()
    split = table.one_of("split", SPLITS)
    sexist = table.coded("label_sexist", {"sexist": 1.0, "not sexist": 0.0})
    kind = table.column("label_vector")
    # "Not sexist" may be hate of another kind, but seldom without a rude word or another group.
    # Training needs these posts, or every mention of women here would be hate. Being our guess,
    # the label stays out of dev and test.
    other_group = texts.fillna("").map(lambda text: bool(groups_named(text) - {"gender"}))
    plain = (split == "train") & ~is_rude(texts) & ~other_group.astype(bool)
    return table.posts(
        id=table.column("rewire_id"),
        text=texts,
        split=split,
        hateful=sexist.where((sexist == 1) | plain),
        gender=sexist.where(sexist == 1),
        # 1.2, incitement, also holds mere advice to treat a woman badly.
        threat=sexist.where(kind.str.startswith("1.1", na=False)),
        kind=kind,
    )


CORPUS = PublicCorpus("edos", (_FILE,), read_edos, release_posts=20_000)
PUBLISHER = Publisher([Download(f"{GITHUB}/rewire-online/edos/main/data/{_FILE}")])
