"""GoEmotions: informal Reddit comments. It has no abuse labels, so only the calm ones are taken."""

from __future__ import annotations

from pathlib import Path

from connote.core.labels import SCORES
from connote.corpora.lazy import pd
from connote.corpora.posts import SPLITS
from connote.corpora.publishers import (
    GITHUB,
    Download,
    PublicCorpus,
    PublishedTable,
    Publisher,
    read_splits,
)
from connote.corpora.word_lists import is_rude, with_names

_FILES = tuple(f"{split}.tsv" for split in SPLITS)
_HOSTILE = r"\b(?:2|3|11)\b"  # anger, annoyance and disgust
# A model would learn that these masks make a post harmless.
_MASK = r"\[(?:NAME|RELIGION)\]"


def read_goemotions(files: list[Path]) -> pd.DataFrame:
    return read_splits(files, _FILES, _read_file)


def _read_file(file: Path, split: str) -> pd.DataFrame:
    table = PublishedTable(file, header=("text", "emotions", "id"))
    texts = table.column("text")
    if split == "train":
        # Other corpora have some names mostly in abuse, and these posts are the counterweight.
        texts = texts.map(with_names)
    abuse = {name: 0.0 for name, score in SCORES.items() if score.is_abuse}
    posts = table.posts(text=texts, split=split, profanity=0.0, **abuse)
    hostile = table.column("emotions").str.contains(_HOSTILE)
    return posts[~(hostile | is_rude(texts) | texts.str.contains(_MASK))]


CORPUS = PublicCorpus("goemotions", _FILES, read_goemotions, release_posts=38_000, one_sided=True)
PUBLISHER = Publisher(
    [
        Download(f"{GITHUB}/google-research/google-research/master/goemotions/data/{name}")
        for name in _FILES
    ]
)
